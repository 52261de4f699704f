kind: map
game: evacuation
name: Quiet, please
walkable:
  - [[0, 0], [32, 0], [32, 14], [0, 14]]
  - [[-1.4, 6.3], [0, 6.3], [0, 7.7], [-1.4, 7.7]]
walls:
  - [[0, 5.5], [3.3, 5.5]]
  - [[4.7, 5.5], [11.3, 5.5]]
  - [[12.7, 5.5], [19.3, 5.5]]
  - [[20.7, 5.5], [27.3, 5.5]]
  - [[28.7, 5.5], [32, 5.5]]
  - [[0, 8.5], [3.3, 8.5]]
  - [[4.7, 8.5], [11.3, 8.5]]
  - [[12.7, 8.5], [19.3, 8.5]]
  - [[20.7, 8.5], [27.3, 8.5]]
  - [[28.7, 8.5], [32, 8.5]]
  - [[8, 0], [8, 5.5]]
  - [[16, 0], [16, 5.5]]
  - [[24, 0], [24, 5.5]]
  - [[8, 8.5], [8, 14]]
  - [[16, 8.5], [16, 14]]
  - [[24, 8.5], [24, 14]]
obstacles:
  - [[9, 0], [15, 0], [15, 0.7], [9, 0.7]]
  - [[9, 2.4], [15, 2.4], [15, 3.1], [9, 3.1]]
  - [[17, 10.9], [23, 10.9], [23, 11.6], [17, 11.6]]
  - [[17, 13.3], [23, 13.3], [23, 14], [17, 14]]
  - [[17, 0], [23, 0], [23, 0.7], [17, 0.7]]
  - [[17, 2.4], [23, 2.4], [23, 3.1], [17, 3.1]]
tables:
  - {shape: square, at: [4, 2.4], size: [3, 1.2], seats: 6, desk: true}
  - {shape: square, at: [28, 11.6], size: [3, 1.2], seats: 6, desk: true}
  - {shape: square, at: [28, 2.4], size: [3, 1.2], seats: 6, desk: true}
  - {shape: square, at: [4, 11.6], size: [3, 1.2], seats: 6, desk: true}
  - {shape: square, at: [12, 11.6], size: [3, 1.2], seats: 6, desk: true}
exits:
  - {name: main, area: [[-1.4, 6.3], [-0.6, 6.3], [-0.6, 7.7], [-1.4, 7.7]]}
people:
  - {count: 6, area: [[1, 0], [7, 0], [7, 5], [1, 5]], reaction: 30}
  - {count: 6, area: [[25, 9], [31, 9], [31, 14], [25, 14]], reaction: 30}
  - {count: 6, area: [[25, 0], [31, 0], [31, 5], [25, 5]], reaction: 30}
  - {count: 6, area: [[1, 9], [7, 9], [7, 14], [1, 14]], reaction: 30}
  - {count: 6, area: [[9, 9], [15, 9], [15, 14], [9, 14]], reaction: 30}
deadline: 53
puzzle:
  idea: Slow to react
  about: >-
    The readers in this library wear headphones, and take 30 s to notice the alarm. The manager wants a wider door.
    Is that right?
  hint: >-
    There is no queue here. A warden gets people moving at once, so start with those who have the longest walk.
  moral: >-
    In a thin crowd, the time is reaction plus walking. A wider door gains nothing, and an earlier start for the
    furthest gains most.
  budget: 6
  prices: {widen: 2, warden: 2}
  sites:
    - {name: main, tool: widen, area: [[-1.4, 5.8], [0, 5.8], [0, 8.2], [-1.4, 8.2]], exit: {name: main, area: [[-1.4, 5.8], [-0.6, 5.8], [-0.6, 8.2], [-1.4, 8.2]]}}
  par: {cost: 4, seconds: 44}
  solutions:
    - [{tool: warden, at: [28, 4], exit: main}, {tool: warden, at: [28, 10], exit: main}]
    - - {tool: warden, at: [28, 4], exit: main}
      - {tool: warden, at: [28, 10], exit: main}
      - {tool: warden, at: [12, 10], exit: main}
