kind: rules
game: hexwar
turn_limit: 1
concede_share: 1
generation:
  sizes: {small: [22, 28]}
  pieces: {soldier: 0.15, tower: 0.2, grave: 0}
  money: {range: [30, 50], compensation: 0}
