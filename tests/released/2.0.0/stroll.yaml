kind: rules
game: squad
expedition: {seconds: 2}
run: {seconds: 4}
