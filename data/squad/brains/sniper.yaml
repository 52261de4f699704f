kind: bt
game: squad
about: A patient enemy. It keeps its distance, and shoots from cover if it can.
traits: {role: enemy}
tree:
  reactive_fallback:
    - reactive_sequence: [{if: ammo == 0}, fetch_ammo]
    - reactive_sequence: [{if: enemy_distance < 9}, escape, shoot]
    - reactive_sequence: [{if: enemy_visible and cover_distance < 9}, take_cover, shoot]
    - reactive_sequence: [hunt, shoot]
