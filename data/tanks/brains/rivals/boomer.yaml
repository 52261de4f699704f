kind: bt
game: tanks
tree:
  reactive_sequence:
    - lead
    - force_success: {sequence: [{if: distance < 22}, fire]}
    - reactive_fallback:
        - sequence: [{if: visible and incoming_damage > 1}, dodge]
        - sequence: [{if: visible and distance < 14}, retreat]
        - sequence: [{if: distance > 12}, chase]
        - stop
