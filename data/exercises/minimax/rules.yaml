kind: rules
game: hexwar
turn_limit: 6
tree_spread: 0          # so the game has no chance in it
