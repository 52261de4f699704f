kind: rules
game: tanks
first_to: 1
round_seconds: 90
health: 190
