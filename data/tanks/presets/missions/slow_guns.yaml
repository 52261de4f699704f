kind: rules
game: tanks
first_to: 1
round_seconds: 90
health: 190
shell_speed: 20
reload: 1.5
