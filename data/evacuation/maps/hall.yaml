kind: map
game: evacuation
about: A thousand people in a hall of 30 by 20 m, with four doors of 1 m.
walkable:
  - [[0, 0], [30, 0], [30, 20], [0, 20]]
  - [[7, -1.5], [8, -1.5], [8, 0], [7, 0]]
  - [[22, -1.5], [23, -1.5], [23, 0], [22, 0]]
  - [[7, 20], [8, 20], [8, 21.5], [7, 21.5]]
  - [[22, 20], [23, 20], [23, 21.5], [22, 21.5]]
exits:
  - {name: north-west, area: [[7, -1.5], [8, -1.5], [8, -0.9], [7, -0.9]]}
  - {name: north-east, area: [[22, -1.5], [23, -1.5], [23, -0.9], [22, -0.9]]}
  - {name: south-west, area: [[7, 20.9], [8, 20.9], [8, 21.5], [7, 21.5]]}
  - {name: south-east, area: [[22, 20.9], [23, 20.9], [23, 21.5], [22, 21.5]]}
people:
  - {count: 1000, area: [[0, 0], [30, 0], [30, 20], [0, 20]]}
alarm: 0
deadline: 210
