# A search. It has no rules of its own: it tries moves on copies of the board, and plays the turn that ends best.
#   Alpha-beta plans its turn in a few ways, then the rival's replies to each, and expects the worst reply.
#   Press Tab in a match to see the tree, and what was pruned.
kind: search
game: hexwar
about: My first search.

parameters:                           # `mindfield tune` searches these
  caution: {value: -0.7, from: -2, to: 0}
  greed: {value: 2, from: 0.5, to: 4}

method: alphabeta                     # or beam or mcts, which plan only their own turn, without the two keys at the end
budget: 2000                          # the most moves that it simulates in one turn
breadth: 12                           # the moves that it tries in each position
depth: 2                              # its own turn, and the reply
candidates:                           # each plans a turn with other weights of `judgement` in rules.yaml
  usual: {}
  cautious: {exposed: caution}
  bold: {land: greed}

# To try: `depth: 3`, with four times the budget. Or a candidate `strong: {army: 0.55, upkeep: -0.5}`.
