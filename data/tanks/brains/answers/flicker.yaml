# Stays between 14 and 24 m, where Flicker changes state at every decision.
kind: bt
game: tanks
name: answer
tree:
  reactive_sequence:
    - aim
    - force_success: {sequence: [{if: visible and distance < 24}, fire]}
    - reactive_fallback:
        - sequence: [{if: distance < 15}, retreat]
        - sequence: [{if: distance > 23 + enemy_closing / 3 + forward_speed / 3}, chase]
        - sequence: [{if: not visible}, circle]
        - stop
