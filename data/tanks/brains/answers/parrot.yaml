# Fires from further away than Parrot's teacher could hear.
kind: bt
game: tanks
name: answer
tree:
  reactive_fallback:
    - sequence: [{if: distance < 22}, retreat, aim]
    - sequence: [{if: visible and distance < 38}, aim, fire]
    - sequence: [{if: distance < 36}, circle, aim]
    - sequence: [chase, aim]
