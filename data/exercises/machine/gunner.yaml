kind: bt
game: tanks
tree:
  reactive_fallback:
    - sequence: [{if: visible and distance < 24}, stop, lead, fire]
    - sequence: [chase, lead]
