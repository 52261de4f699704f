kind: rules
game: tanks
round_seconds: 16
turn_rate: 90           # so the runner's circle is wide
speed: 9
acceleration: 1000
turret_rate: 720
shell_speed: 14
max_range: 60
damage: 50
splash: 3
push: 0
