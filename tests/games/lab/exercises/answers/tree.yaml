kind: bt
game: tanks
tree:
  reactive_sequence:
    - lead
    - force_success:
        sequence: [{if: lead_clear and lead_error < 8 and 3 < lead_distance < 38}, fire]
    - reactive_fallback:
        - sequence: [{if: incoming_damage > 1}, dodge]
        - sequence: [{if: health < 80 and kit_distance < 40}, fetch_kit]
        - sequence: [{if: distance < 19}, circle]
        - stop
