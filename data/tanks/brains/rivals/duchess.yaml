kind: bt
game: tanks
tree:
  reactive_fallback:
    - sequence: [{if: distance < 13}, retreat]
    - sequence: [{if: visible}, circle, lead, fire]
    - chase
