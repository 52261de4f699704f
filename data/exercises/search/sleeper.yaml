kind: bt
game: hexwar
tree: save
