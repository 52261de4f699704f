kind: map
game: evacuation
name: The long way
walkable:
  - [[0, 0], [14, 0], [14, 12], [0, 12]]
  - [[14, 4.5], [30, 4.5], [30, 7.5], [14, 7.5]]
  - [[-1.4, 5.6], [0, 5.6], [0, 6.4], [-1.4, 6.4]]
  - [[30, 5.4], [31.4, 5.4], [31.4, 6.6], [30, 6.6]]
obstacles:
  - [[3, 0], [11, 0], [11, 0.8], [3, 0.8]]
  - [[0.2, 11], [1, 11], [1, 11.8], [0.2, 11.8]]
  - [[13, 11], [13.8, 11], [13.8, 11.8], [13, 11.8]]
exits:
  - {name: west, area: [[-1.4, 5.6], [-0.6, 5.6], [-0.6, 6.4], [-1.4, 6.4]]}
  - {name: east, area: [[30.6, 5.4], [31.4, 5.4], [31.4, 6.6], [30.6, 6.6]]}
people:
  - {count: 110, area: [[0, 0], [13.8, 0], [13.8, 12], [0, 12]], patience: 1, conformity: 0.3}
deadline: 61
puzzle:
  idea: Nearest is not quickest
  about: >-
    Everybody knows both exits, but the near one is narrow. These people are patient, and will stand in its queue.
  hint: A sign tells them nothing new. Have a warden send about half of them to the east exit, and not all.
  moral: >-
    A crowd is out soonest when both exits stay busy to the end. For half of these people, the long way is the quick
    way.
  budget: 6
  prices: {sign: 1, warden: 2}
  par: {cost: 2, seconds: 49}
  solutions:
    - [{tool: warden, at: [9, 6], exit: east}]
