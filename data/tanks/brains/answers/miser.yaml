# Waits near the kit, where Miser comes with its gun at rest.
kind: bt
game: tanks
name: answer
tree:
  reactive_sequence:
    - lead
    - force_success: {sequence: [{if: visible and 5 < distance < 20}, fire]}
    - reactive_fallback:
        - sequence: [{if: 11 < kit_distance < 99}, fetch_kit]
        - sequence: [{if: distance < 5}, retreat]
        - stop
