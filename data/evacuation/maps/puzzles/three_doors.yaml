kind: map
game: evacuation
name: Three doors
walkable:
  - [[0, 0], [26, 0], [26, 12], [0, 12]]
  - [[26, 5.4], [27.4, 5.4], [27.4, 6.6], [26, 6.6]]
walls:
  - [[12, 0], [12, 4.9]]              # a gap of 2 m
  - [[12, 7.1], [12, 12]]
  - [[19, 0], [19, 5.5]]              # 0.8 m
  - [[19, 6.5], [19, 12]]
obstacles:
  - [[12.5, 0.4], [13.3, 0.4], [13.3, 1.2], [12.5, 1.2]]
  - [[12.5, 10.8], [13.3, 10.8], [13.3, 11.6], [12.5, 11.6]]
  - [[21, 0], [25, 0], [25, 0.8], [21, 0.8]]
  - [[24.8, 10.8], [25.6, 10.8], [25.6, 11.6], [24.8, 11.6]]
tables:
  - {shape: square, at: [3, 3], size: [3.6, 1.2], desk: true}
  - {shape: square, at: [8, 3], size: [3.6, 1.2], desk: true}
  - {shape: square, at: [3, 9], size: [3.6, 1.2], desk: true}
  - {shape: square, at: [8, 9], size: [3.6, 1.2], desk: true}
exits:
  - {name: main, area: [[26.6, 5.4], [27.4, 5.4], [27.4, 6.6], [26.6, 6.6]]}
people:
  - {count: 80, area: [[0, 0], [11.5, 0], [11.5, 12], [0, 12]]}
deadline: 65
puzzle:
  idea: The narrowest door
  about: >-
    Eighty people must pass three doors, one after another. You can pay to widen two of them. Run the drill, and
    watch where people wait.
  hint: Widen the door whose queue lasts longest. Then see where the queue moves to.
  moral: A route is only as quick as its narrowest door. Widening any other door gains almost nothing.
  budget: 4
  prices: {widen: 2}
  sites:
    - {name: first, tool: widen, area: [[11.6, 4.4], [12.4, 4.4], [12.4, 7.6], [11.6, 7.6]]}
    - {name: second, tool: widen, area: [[18.6, 4.7], [19.4, 4.7], [19.4, 7.3], [18.6, 7.3]]}
    - {name: third, tool: widen, area: [[26, 4.8], [27.4, 4.8], [27.4, 7.2], [26, 7.2]], exit: {name: main, area: [[26.6, 4.8], [27.4, 4.8], [27.4, 7.2], [26.6, 7.2]]}}
  par: {cost: 2, seconds: 51}
  solutions:
    - [{tool: widen, site: second}]
    - [{tool: widen, site: second}, {tool: widen, site: third}]
