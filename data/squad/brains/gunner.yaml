kind: bt
game: squad
about: A steady enemy. It presses on, weaves under fire, and falls back to cover when hurt.
traits: {role: enemy}
tree:
  reactive_fallback:
    - reactive_sequence: [{if: enemy_visible and enemy_distance < 3}, strike]
    - reactive_sequence: [{if: ammo == 0}, fetch_ammo]
    - reactive_sequence: [{if: energy < 75 and enemy_distance < 20 and cover_distance < 9}, take_cover, shoot]
    - reactive_sequence: [{if: enemy_visible and enemy_distance < 14}, dodge, shoot]
    - reactive_sequence: [hunt, shoot]
