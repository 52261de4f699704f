kind: bt
game: tanks
# It never moves. It shoots at whatever crosses its corridor, unless that is very close.
tree:
  reactive_fallback:
    - reactive_sequence: [{if: visible and distance > 9}, aim, fire]
    - aim
