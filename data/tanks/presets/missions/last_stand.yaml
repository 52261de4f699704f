kind: rules
game: tanks
first_to: 1
round_seconds: 120
health: 250
shell_speed: 22
