# Drives across Bullseye's line of fire, so its shells land behind.
kind: bt
game: tanks
name: answer
tree:
  reactive_fallback:
    - sequence: [{if: visible and distance < 30}, circle, aim, fire]
    - sequence: [chase, aim]
