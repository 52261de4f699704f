kind: map
game: evacuation
about: 150 people pass from one room to another by a passage 5 m long and 1 m wide.
walkable:
  - [[0, 0], [10, 0], [10, 10], [0, 10]]
  - [[10, 4.5], [15, 4.5], [15, 5.5], [10, 5.5]]
  - [[15, 0], [25, 0], [25, 10], [15, 10]]
  - [[25, 4], [26.5, 4], [26.5, 6], [25, 6]]
doors:
  - {line: [[10, 4.5], [10, 5.5]]}
exits:
  - {name: east, area: [[25.7, 4], [26.5, 4], [26.5, 6], [25.7, 6]]}
people:
  - {count: 150, area: [[0, 0], [7, 0], [7, 10], [0, 10]]}
alarm: 0
deadline: 150
