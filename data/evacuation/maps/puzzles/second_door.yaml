kind: map
game: evacuation
name: A second door
walkable:
  - [[0, 0], [26, 0], [26, 13], [0, 13]]
  - [[26, 6], [27.4, 6], [27.4, 7], [26, 7]]
obstacles:
  - [[0, 3], [0.9, 3], [0.9, 10], [0, 10]]
tables:
  - {shape: circle, at: [11, 3], size: 1.6}
  - {shape: circle, at: [11, 10], size: 1.6}
  - {shape: circle, at: [16, 3], size: 1.6}
  - {shape: circle, at: [16, 10], size: 1.6}
  - {shape: circle, at: [21, 3], size: 1.6}
  - {shape: circle, at: [21, 10], size: 1.6}
places:
  - {name: kitchen, area: [[0.9, 3], [4, 3], [4, 10], [0.9, 10]]}
exits:
  - {name: main, area: [[26.6, 6], [27.4, 6], [27.4, 7], [26.6, 7]]}
people:
  - {count: 120, area: [[13, 0], [26, 0], [26, 13], [13, 13]], patience: 1}
deadline: 50
puzzle:
  idea: Where a door helps
  about: The canteen is full, and it has only one door. The builders can open another in any of five places.
  hint: People make for the nearest door. Which place is the nearest for about half of them?
  moral: >-
    A new door helps most when it is the nearest for half of the crowd. The same door far away saves half as much.
  budget: 6
  prices: {door: 3}
  sites:
    - {name: kitchen, tool: door, area: [[2, -1.4], [3, -1.4], [3, 0], [2, 0]], exit: {name: kitchen, area: [[2, -1.4], [3, -1.4], [3, -0.6], [2, -0.6]]}}
    - {name: garden, tool: door, area: [[7, 13], [8, 13], [8, 14.4], [7, 14.4]], exit: {name: garden, area: [[7, 13.6], [8, 13.6], [8, 14.4], [7, 14.4]]}}
    - {name: north, tool: door, area: [[18, -1.4], [19, -1.4], [19, 0], [18, 0]], exit: {name: north, area: [[18, -1.4], [19, -1.4], [19, -0.6], [18, -0.6]]}}
    - {name: south, tool: door, area: [[13, 13], [14, 13], [14, 14.4], [13, 14.4]], exit: {name: south, area: [[13, 13.6], [14, 13.6], [14, 14.4], [13, 14.4]]}}
    - {name: corner, tool: door, area: [[26, 0.3], [27.4, 0.3], [27.4, 1.3], [26, 1.3]], exit: {name: corner, area: [[26.6, 0.3], [27.4, 0.3], [27.4, 1.3], [26.6, 1.3]]}}
  par: {cost: 3, seconds: 39}
  solutions:
    - [{tool: door, site: north}]
    - [{tool: door, site: north}, {tool: door, site: south}]
