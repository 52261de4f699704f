kind: rules
game: squad
expedition: {seconds: 2}
