kind: rules
game: tanks
round_seconds: 20
acceleration: 1000      # it starts and stops at once, as in the model that it learns in
turn_rate: 450
turret_rate: 720
shell_speed: 120
damage: 100
splash: 2
