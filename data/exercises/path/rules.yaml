kind: rules
game: tanks
turn_rate: 45           # a quarter turn takes as long as eight tiles
acceleration: 1000
turret_rate: 720
max_range: 6
damage: 100
splash: 2
