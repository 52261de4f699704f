kind: rules
game: tanks
first_to: 2
shell_speed: 16
