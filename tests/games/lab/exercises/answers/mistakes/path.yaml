- title: The path is not reversed
  changes: {"return path[::-1]": "return path"}
  question: 1
  told: The path is backwards
- title: Turns are free
  changes: {"0.25, 2.0": "0.25, 0"}
  question: 2
  told: ignores the time for turns
- title: The heuristic is in tiles, not seconds
  changes: {"left = STEP * (": "left = ("}
  question: 3
  told: not admissible
- title: The goal is tested when it is generated
  changes: {"(cost + left, cost,": "(0 if tile == goal else cost + left, cost,"}
  question: 3
  told: first route that touches the goal
- title: Tiles are marked as visited
  changes: {"if state in came_from:": "if any(state[0] == tile for tile, _ in came_from):"}
  question: 3
  told: as visited, not tiles
- title: From up to right is three turns
  changes: {"min((way - facing) % 4, (facing - way) % 4)": "abs(way - facing)"}
  question: 3
  told: is one quarter turn
- title: No heuristic
  changes: {"(cost + left, cost,": "(cost, cost,"}
  question: 4
  told: as Dijkstra's search does
- title: The shortest path is driven
  changes: {"0.25, 2.0": "0.25, 0.001"}
  question: 6
  told: It gets there, but late
