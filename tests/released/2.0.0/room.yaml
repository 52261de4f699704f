kind: map
game: evacuation
walkable: [[[0, 0], [6, 0], [6, 4], [0, 4]]]
alarm: 0
exits: [{area: [[5, 1], [6, 1], [6, 3], [5, 3]]}]
people: [{count: 4, area: [[0, 0], [3, 0], [3, 4], [0, 4]], reaction: 0}]
