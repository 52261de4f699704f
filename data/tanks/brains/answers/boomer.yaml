# Keeps a wall between them, and lets Boomer's own splash do the work.
kind: bt
game: tanks
name: answer
tree: take_cover
