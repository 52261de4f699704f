kind: map
game: evacuation
name: The way in
walkable:
  - [[0, 0], [30, 0], [30, 15], [0, 15]]
  - [[-1.4, 7], [0, 7], [0, 8], [-1.4, 8]]
  - [[25.4, -1.4], [26.6, -1.4], [26.6, 0], [25.4, 0]]
  - [[15.4, 15], [16.6, 15], [16.6, 16.4], [15.4, 16.4]]
walls:
  - [[0, 6], [3, 6]]
  - [[4.2, 6], [18, 6]]
  - [[7, 0], [7, 6]]
  - [[19.6, 6], [24.5, 6], [24.5, 0]]
  - [[27.5, 0], [27.5, 6], [28.2, 6]]
  - [[29.3, 6], [30, 6]]
  - [[0, 9], [7, 9]]
  - [[8.6, 9], [14.5, 9], [14.5, 15]]
  - [[17.5, 15], [17.5, 9], [27, 9]]
  - [[28.6, 9], [30, 9]]
obstacles:
  - [[11, 2.4], [12.2, 2.4], [12.2, 3.6], [11, 3.6]]
  - [[20.5, 2.4], [21.7, 2.4], [21.7, 3.6], [20.5, 3.6]]
  - [[3, 11.4], [4.2, 11.4], [4.2, 12.6], [3, 12.6]]
  - [[22, 11.4], [23.2, 11.4], [23.2, 12.6], [22, 12.6]]
exits:
  - {name: main, area: [[-1.4, 7], [-0.6, 7], [-0.6, 8], [-1.4, 8]]}
  - {name: north, area: [[25.4, -1.4], [26.6, -1.4], [26.6, -0.6], [25.4, -0.6]]}
  - {name: south, area: [[15.4, 15.6], [16.6, 15.6], [16.6, 16.4], [15.4, 16.4]]}
people:
  - {count: 35, area: [[7.2, 0], [24.3, 0], [24.3, 5.8], [7.2, 5.8]], knows: [main], conformity: 0.3}
  - {count: 25, area: [[0, 9.2], [14.3, 9.2], [14.3, 15], [0, 15]], knows: [main], conformity: 0.3}
  - {count: 35, area: [[17.7, 9.2], [30, 9.2], [30, 15], [17.7, 15]], knows: [main], conformity: 0.3}
deadline: 62
puzzle:
  idea: Exits that nobody knows
  about: >-
    This gallery has two fire exits, but its visitors know only the door by which they came in. Put up signs.
  hint: People must see a sign before they pass the turning. Those who turn back block the rest.
  moral: >-
    People walk past an exit that they do not know. A sign helps on their route, and not at the exit itself.
  budget: 3
  prices: {sign: 1}
  par: {cost: 1, seconds: 42}
  solutions:
    - [{tool: sign, at: [16, 7.5], exit: south}]
    - [{tool: sign, at: [16, 7.5], exit: south}, {tool: sign, at: [26, 7.5], exit: north}]
