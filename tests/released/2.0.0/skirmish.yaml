kind: rules
game: flags
round_seconds: 3
