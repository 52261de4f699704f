kind: bt
game: tanks
# It drives in a circle, and never fires.
tree: turn_right
