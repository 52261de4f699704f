- title: both sides maximise
  changes: {"max(values) if maximising else min(values)": "max(values)"}
  question: 1
  told: Both players take the highest value
- title: the depth is never used up
  changes: {"depth - 1, not maximising) for": "depth, not maximising) for"}
  question: 2
  told: It searches to the end
- title: pruning on the wrong bound
  changes: {"if alpha >= beta:": "if (best >= alpha) if maximising else (best <= beta):"}
  question: 3
  told: wrong bound
- title: the bounds are not passed down
  changes: {"not maximising, alpha, beta)": "not maximising)"}
  question: 4
  told: Pass alpha and beta down
- title: the best move is searched as if it could move twice
  changes: {"depth - 1, False))": "depth - 1, True))"}
  question: 5
  told: it is the rival's turn
