kind: rules
game: tanks
health: 300
max_range: 24
shell_speed: 15
