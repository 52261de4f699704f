kind: map
game: evacuation
about: Eighty people set off down a corridor of 40 by 2 m, and spread out as they go.
walkable:
  - [[0, 0], [41, 0], [41, 2], [0, 2]]
exits:
  - {name: far end, area: [[40, 0], [41, 0], [41, 2], [40, 2]]}
people:
  - {count: 80, area: [[0, 0], [16, 0], [16, 2], [0, 2]]}
alarm: 0
deadline: 75
