kind: bt
game: tanks
tree:
  reactive_fallback:
    - sequence: [{if: visible and distance < 30}, stop, lead, fire]
    - sequence: [chase, lead]
