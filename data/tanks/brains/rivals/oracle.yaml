kind: bt
game: tanks
tree:
  reactive_fallback:
    - sequence: [{if: not visible or distance > 32}, chase, lead]
    - sequence: [{if: distance < 16}, circle, lead, fire]
    - sequence: [stop, lead, fire]
