kind: rules
game: tanks
round_seconds: 5
first_to: 1
