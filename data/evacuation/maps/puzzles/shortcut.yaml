kind: map
game: evacuation
name: The shortcut
walkable:
  - [[0, 0], [28, 0], [28, 14], [0, 14]]
  - [[28, 4], [29.4, 4], [29.4, 5], [28, 5]]
  - [[25.6, 14], [27, 14], [27, 15.4], [25.6, 15.4]]
walls:
  - [[16, 0], [16, 11], [28, 11]]
  - [[16, 11], [3.2, 11]]
  - [[2, 11], [0, 11]]
tables:
  - {shape: square, at: [6, 2.5], size: [4, 1.2], desk: true}
  - {shape: square, at: [6, 7], size: [4, 1.2], desk: true}
  - {shape: square, at: [12, 2], size: [3, 1.2], desk: true}
  - {shape: circle, at: [20, 2], size: 1.4}
exits:
  - {name: east, area: [[28.6, 4], [29.4, 4], [29.4, 5], [28.6, 5]]}
  - {name: south, area: [[25.6, 14.6], [27, 14.6], [27, 15.4], [25.6, 15.4]]}
people:
  - {count: 44, area: [[4, 0], [15.8, 0], [15.8, 10.8], [4, 10.8]], patience: 1}
  - {count: 74, area: [[16.2, 0], [28, 0], [28, 10.8], [16.2, 10.8]], patience: 1}
deadline: 56
puzzle:
  idea: A door that harms
  about: >-
    The people in the western office have a long walk. A door into the next room would bring them close to the east
    exit.
  hint: The east exit is busy enough. Shorten the way to the south exit instead.
  moral: >-
    A shortcut can make everybody slower, because each takes it and all end in one queue. This is like Braess's
    paradox on roads.
  budget: 3
  prices: {door: 1, widen: 2}
  sites:
    - {name: between, tool: door, area: [[15.6, 3.6], [16.4, 3.6], [16.4, 5.2], [15.6, 5.2]]}
    - {name: corridor, tool: door, area: [[13, 10.6], [14.6, 10.6], [14.6, 11.4], [13, 11.4]]}
    - {name: back, tool: door, area: [[20, 10.6], [21.4, 10.6], [21.4, 11.4], [20, 11.4]]}
    - {name: east, tool: widen, area: [[28, 3.85], [29.4, 3.85], [29.4, 5.15], [28, 5.15]], exit: {name: east, area: [[28.6, 3.85], [29.4, 3.85], [29.4, 5.15], [28.6, 5.15]]}}
  par: {cost: 1, seconds: 47}
  solutions:
    - [{tool: door, site: corridor}]
    - [{tool: door, site: corridor}, {tool: widen, site: east}]
