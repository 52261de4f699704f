kind: map
game: evacuation
name: Follow the crowd
walkable:
  - [[0, 0], [32, 0], [32, 3], [0, 3]]
  - [[0, 11], [32, 11], [32, 14], [0, 14]]
  - [[0, 0], [4, 0], [4, 14], [0, 14]]
  - [[20, 0], [32, 0], [32, 6.8], [20, 6.8]]
  - [[20, 7.2], [32, 7.2], [32, 14], [20, 14]]
  - [[-1.4, 6.6], [0, 6.6], [0, 7.4], [-1.4, 7.4]]
  - [[13.2, -3], [14.8, -3], [14.8, 0], [13.2, 0]]
  - [[13.2, 14], [14.8, 14], [14.8, 17], [13.2, 17]]
exits:
  - {name: main, area: [[-1.4, 6.6], [-0.6, 6.6], [-0.6, 7.4], [-1.4, 7.4]]}
  - {name: north, area: [[13.2, -3], [14.8, -3], [14.8, -2.6], [13.2, -2.6]]}
  - {name: south, area: [[13.2, 16.6], [14.8, 16.6], [14.8, 17], [13.2, 17]]}
people:
  - {count: 50, area: [[21, 0], [32, 0], [32, 6.8], [21, 6.8]], knows: [main], conformity: 0, boldness: 0.5}
  - {count: 50, area: [[21, 7.2], [32, 7.2], [32, 14], [21, 14]], knows: [main], conformity: 1, boldness: 0.5}
deadline: 48
puzzle:
  idea: Conformity
  about: >-
    Two groups are in this station, and one of them does whatever its neighbours do. During a drill, click people to
    see what they are like.
  hint: The southern group are followers. They need a warden, or signs that they see before they set off.
  moral: >-
    Followers walk past a sign when those around them do. Tell them before they set off, or send a warden.
  budget: 4
  prices: {sign: 1, warden: 3}
  par: {cost: 3, seconds: 40}
  solutions:
    - [{tool: sign, at: [14, 1.5], exit: north}, {tool: warden, at: [14, 12.5], exit: south}]
    - - {tool: sign, at: [14, 1.5], exit: north}
      - {tool: sign, at: [23, 11], exit: south}
      - {tool: sign, at: [29, 11], exit: south}
