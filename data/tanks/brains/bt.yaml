kind: bt
game: tanks
about: A tree with one branch for the gun and one for the tracks, whose first concern is not being hit.
tree:
  reactive_sequence:
    - lead
    # Holding fire is no reason to stop driving, so this branch never fails.
    - force_success:
        sequence: [{if: lead_clear and lead_error < 8 and 3 < lead_distance < 32}, fire]
    # The first branch whose condition holds gets the tracks.
    - reactive_fallback:
        - sequence: [{if: incoming_damage > 1}, dodge]
        - sequence: [{if: health < 90 and kit_distance < 40 and kit_distance < enemy_kit_distance + 5}, fetch_kit]
        - sequence: [{if: reload_left > 0.5 and cover_distance < 4 and visible}, take_cover]
        - sequence: [{if: time_left < 25 and health >= enemy_health and distance > 8}, chase]
        - sequence: [{if: visible and distance < 14}, retreat]
        - sequence: [{if: visible and distance < 22}, circle]
        - chase
