kind: map
game: evacuation
about: One floor of an office, with meeting rooms, a kitchen, three exits and a car park to gather in.
walkable:
  - [[-3, -3], [52, -3], [52, 25], [-3, 25]]        # the grounds; the building stands in them
walls:                      # a doorway is a gap between two, less 0.1 m at each end
  - [[0, 9.5], [0, 0], [36, 0], [36, 9.2]]                  # the outer walls
  - [[36, 10.8], [36, 22], [24.1, 22]]
  - [[22.9, 22], [0, 22], [0, 10.5]]
  - [[0, 8.5], [3.5, 8.5]]                                  # the north side of the corridor
  - [[4.7, 8.5], [9, 8.5]]
  - [[10.2, 8.5], [16.6, 8.5]]
  - [[17.8, 8.5], [22.6, 8.5]]
  - [[24.4, 8.5], [29, 8.5]]
  - [[33.5, 8.5], [36, 8.5]]
  - [[8.2, 0], [8.2, 8.5]]                                  # between the northern rooms
  - [[15.8, 0], [15.8, 8.5]]
  - [[21.4, 0], [21.4, 8.5]]
  - [[28.4, 0], [28.4, 8.5]]
  - [[15.8, 3], [19.6, 3]]
  - [[20.8, 3], [21.4, 3]]
  - [[0, 11.5], [5, 11.5]]                                  # the south side of the corridor
  - [[6.4, 11.5], [15, 11.5]]
  - [[16.4, 11.5], [21.6, 11.5], [21.6, 16.2]]
  - [[21.6, 17.4], [21.6, 22]]
  - [[25.4, 22], [25.4, 11.5], [30, 11.5]]
  - [[31.4, 11.5], [36, 11.5]]
doors:
  - {line: [[3.5, 8.5], [4.7, 8.5]]}
  - {line: [[9, 8.5], [10.2, 8.5]]}
  - {line: [[16.6, 8.5], [17.8, 8.5]]}
  - {line: [[22.6, 8.5], [24.4, 8.5]]}
  - {line: [[5, 11.5], [6.4, 11.5]]}
  - {line: [[15, 11.5], [16.4, 11.5]]}
  - {line: [[21.6, 16.2], [21.6, 17.4]]}
  - {line: [[30, 11.5], [31.4, 11.5]]}
  - {line: [[0, 9.5], [0, 10.5]]}
  - {line: [[36, 9.2], [36, 10.8]]}
  - {line: [[22.9, 22], [24.1, 22]]}
exits:
  - {name: main, area: [[36.1, 9.2], [36.9, 9.2], [36.9, 10.8], [36.1, 10.8]]}
  - {name: west, area: [[-0.9, 9.5], [-0.1, 9.5], [-0.1, 10.5], [-0.9, 10.5]]}
  - {name: south, area: [[22.9, 22.1], [24.1, 22.1], [24.1, 22.9], [22.9, 22.9]]}
obstacles:
  - [[21.5, 0.1], [28.3, 0.1], [28.3, 0.8], [21.5, 0.8]]        # the kitchen counter
  - [[33.6, 3.5], [34.4, 3.5], [34.4, 7], [33.6, 7]]        # the reception desk
  - [[9, 11.6], [12.4, 11.6], [12.4, 12.2], [9, 12.2]]       # printers
tables:
  - {shape: ellipse, at: [12, 4], size: [2.2, 5], seats: 12}
  - {shape: square, at: [18.8, 5.6], size: 1.8, seats: 8}
  - {shape: circle, at: [26.2, 5.8], size: 1.5, seats: 6}
  - {shape: square, at: [3.2, 14.6], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [3.2, 19], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [8.2, 14.6], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [8.2, 19], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [13.2, 14.6], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [13.2, 19], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [18.2, 14.6], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [18.2, 19], size: [3.2, 1.4], seats: 6, desk: true}
  - {shape: square, at: [28.4, 14.6], size: [3, 1.4], seats: 6, desk: true}
  - {shape: square, at: [28.4, 19], size: [3, 1.4], seats: 6, desk: true}
  - {shape: square, at: [33, 14.6], size: [3, 1.4], seats: 6, desk: true}
  - {shape: square, at: [33, 19], size: [3, 1.4], seats: 6, desk: true}
  - {shape: square, at: [2.2, 3.6], size: [1.4, 3.2], seats: 6, desk: true}
  - {shape: square, at: [6, 3.6], size: [1.4, 3.2], seats: 6, desk: true}
places:
  - {name: kitchen, area: [[21.5, 0.8], [28.3, 0.8], [28.3, 3.6], [21.5, 3.6]]}
  - {name: toilets, area: [[15.9, 0.1], [21.3, 0.1], [21.3, 2.9], [15.9, 2.9]]}
  - {name: printer, area: [[9, 12.2], [12.4, 12.2], [12.4, 13.1], [9, 13.1]]}
  - {name: lounge, area: [[28.5, 0.1], [33, 0.1], [33, 4], [28.5, 4]]}
  - {name: reception, area: [[31.4, 4.4], [33.6, 4.4], [33.6, 7.4], [31.4, 7.4]]}
people:
  - {count: 48, area: [[0, 11.5], [21.6, 11.5], [21.6, 22], [0, 22]]}
  - {count: 24, area: [[25.4, 11.5], [36, 11.5], [36, 22], [25.4, 22]]}
  - {count: 12, area: [[0, 0], [8.2, 0], [8.2, 8.5], [0, 8.5]]}
  - {count: 6, area: [[21.4, 0], [36, 0], [36, 8.5], [21.4, 8.5]]}
safe_zone: [[42, -1], [51, -1], [51, 23], [42, 23]]
alarm: 30
deadline: 58
