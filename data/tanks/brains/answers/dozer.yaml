# Keeps moving while Dozer is awake, and shoots while it naps.
kind: bt
game: tanks
name: answer
tree:
  reactive_fallback:
    - sequence: [{if: not visible or distance > 24}, chase, aim]
    - sequence: [{if: enemy_speed < 2}, aim, fire]
    - sequence: [circle, aim]
