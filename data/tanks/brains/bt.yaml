kind: bt
game: tanks
about: A tree with one branch for the gun and one for the tracks.
tree:
  reactive_sequence:
    - lead
    - force_success:
        reactive_sequence: [{if: lead_clear and lead_error < 6 and distance < 22}, fire]
    - reactive_fallback:
        - reactive_sequence: [{if: incoming < 0.9}, dodge]
        - reactive_sequence: [{if: health < 70 and kit_distance < enemy_kit_distance}, fetch_kit]
        - reactive_sequence: [{if: visible and distance < 20}, circle]
        - chase
