# Creeps too slowly for Toad to see, and stands still to fire.
kind: bt
game: tanks
name: answer
tree:
  reactive_fallback:
    - sequence: [{if: visible and distance < 30}, stop, aim, fire]
    - sequence: [{if: speed < 2}, chase, aim]
    - sequence: [stop, aim]
