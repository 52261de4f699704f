kind: rules
game: tanks
first_to: 2
