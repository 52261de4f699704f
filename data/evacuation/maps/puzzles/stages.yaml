kind: map
game: evacuation
name: One at a time
walkable:
  - [[0, 5], [27, 5], [27, 14], [0, 14]]
  - [[8, 0], [19, 0], [19, 6], [8, 6]]
  - [[13, 14], [14, 14], [14, 15.4], [13, 15.4]]
walls:
  - [[8, 5], [8, 8.5]]
  - [[8, 10.5], [8, 14]]
  - [[19, 5], [19, 8.5]]
  - [[19, 10.5], [19, 14]]
  - [[8, 6.5], [12.5, 6.5]]
  - [[14.5, 6.5], [19, 6.5]]
obstacles:
  - [[0, 7], [0.5, 7], [0.5, 12], [0, 12]]
  - [[11, 0], [16, 0], [16, 0.5], [11, 0.5]]
  - [[26.5, 7], [27, 7], [27, 12], [26.5, 12]]
exits:
  - {name: main, area: [[13, 14.6], [14, 14.6], [14, 15.4], [13, 15.4]]}
people:
  - {count: 32, area: [[0, 5], [7.8, 5], [7.8, 14], [0, 14]]}
  - {count: 32, area: [[8.2, 0], [18.8, 0], [18.8, 6.3], [8.2, 6.3]]}
  - {count: 32, area: [[19.2, 5], [27, 5], [27, 14], [19.2, 14]]}
deadline: 84
puzzle:
  idea: A staged alarm
  about: >-
    Three classes rush into one lobby, and pack it too tightly. You cannot build anything, but the alarm can ring
    later in some rooms.
  hint: One class needs about 20 s to pass the door. Let each start as the one before it finishes.
  moral: >-
    People who wait in their rooms do not wait in the crush. That costs little time, as long as the door stays busy.
  budget: 4
  most_density: 3.5
  prices: {delay: 1, warden: 2}
  sites:
    - {name: west, tool: delay, area: [[0.1, 5.1], [7.9, 5.1], [7.9, 13.9], [0.1, 13.9]], seconds: 38}
    - {name: north, tool: delay, area: [[8.1, 0.1], [18.9, 0.1], [18.9, 6.4], [8.1, 6.4]], seconds: 18}
    - {name: east, tool: delay, area: [[19.1, 5.1], [26.9, 5.1], [26.9, 13.9], [19.1, 13.9]], seconds: 55}
  par: {cost: 2, seconds: 76}
  solutions:
    - [{tool: delay, site: west}, {tool: delay, site: north}]
    - [{tool: delay, site: west}, {tool: delay, site: north}, {tool: warden, at: [10, 1], exit: main}]
