kind: map
game: evacuation
name: Earthquake
walkable:
  - [[0, 0], [30, 0], [30, 15], [0, 15]]
  - [[-1.4, 7], [0, 7], [0, 8], [-1.4, 8]]
  - [[30, 6.6], [31.4, 6.6], [31.4, 8.4], [30, 8.4]]
walls:
  - [[0, 6], [4, 6]]
  - [[5.4, 6], [14, 6]]
  - [[15.4, 6], [22, 6]]
  - [[23.4, 6], [30, 6]]
  - [[0, 9], [6, 9]]
  - [[7.4, 9], [18, 9]]
  - [[19.4, 9], [30, 9]]
  - [[10, 0], [10, 6]]
  - [[20, 0], [20, 6]]
  - [[15, 9], [15, 15]]
tables:
  - {shape: square, at: [5, 2], size: [5, 1.2], desk: true}
  - {shape: square, at: [14.5, 2], size: [5, 1.2], desk: true}
  - {shape: square, at: [25.5, 2], size: [5, 1.2], desk: true}
  - {shape: square, at: [7, 13], size: [7, 1.2], desk: true}
  - {shape: square, at: [23, 13], size: [7, 1.2], desk: true}
exits:
  - {name: west, area: [[-1.4, 7], [-0.6, 7], [-0.6, 8], [-1.4, 8]]}
  - {name: main, area: [[30.6, 6.6], [31.4, 6.6], [31.4, 8.4], [30.6, 8.4]]}
people:
  - {count: 15, area: [[0, 0], [9.8, 0], [9.8, 5], [0, 5]]}
  - {count: 15, area: [[10.2, 0], [19.8, 0], [19.8, 5], [10.2, 5]]}
  - {count: 20, area: [[20.2, 0], [30, 0], [30, 5], [20.2, 5]]}
  - {count: 25, area: [[0, 10], [14.8, 10], [14.8, 15], [0, 15]]}
  - {count: 25, area: [[15.2, 10], [30, 10], [30, 15], [15.2, 15]]}
quakes:
  - time: 2
    rubble:
      - [[21, 6], [22, 5.6], [24, 5.7], [26.5, 6], [27, 9], [23, 9], [21.2, 7.6]]
alarm: 2
deadline: 52
puzzle:
  idea: A second way out
  about: >-
    An earthquake will bring down the ceiling in front of the main exit. Plan for the building as it will be
    afterwards.
  hint: One room will be shut in. Free it, and then find a way round the rubble for more people.
  moral: >-
    One heap of rubble traps a room with a single door, and sends everybody else to the small exit. Spare ways
    matter when one is lost.
  budget: 6
  prices: {door: 2, widen: 3}
  sites:
    - {name: offices, tool: door, area: [[19.6, 2], [20.4, 2], [20.4, 3.4], [19.6, 3.4]]}
    - {name: north, tool: door, area: [[27, 5.6], [28.4, 5.6], [28.4, 6.4], [27, 6.4]]}
    - {name: south, tool: door, area: [[27.6, 8.6], [29, 8.6], [29, 9.4], [27.6, 9.4]]}
    - {name: halls, tool: door, area: [[14.6, 11.4], [15.4, 11.4], [15.4, 12.8], [14.6, 12.8]]}
    - {name: west, tool: widen, area: [[-1.4, 6.6], [0, 6.6], [0, 8.4], [-1.4, 8.4]], exit: {name: west, area: [[-1.4, 6.6], [-0.6, 6.6], [-0.6, 8.4], [-1.4, 8.4]]}}
    - {name: main, tool: widen, area: [[30, 6.1], [31.4, 6.1], [31.4, 8.9], [30, 8.9]], exit: {name: main, area: [[30.6, 6.1], [31.4, 6.1], [31.4, 8.9], [30.6, 8.9]]}}
  par: {cost: 4, seconds: 42}
  solutions:
    - [{tool: door, site: north}, {tool: door, site: south}]
    - [{tool: door, site: north}, {tool: widen, site: west}]
