kind: bt
game: squad
about: A creature that drifts your way, paws the ground and charges. After each hit it needs a moment.
traits: {role: enemy}
tree:
  reactive_fallback:
    - subtree: give_up
    - subtree: attack
    - sequence: [{set: {roused: 0}}, prowl]
subtrees:
  give_up:
    sequence:
      - set: {leaving: home_distance > 80 or leaving and home_distance > 20}
      - if: leaving
      - go_home
  attack:
    sequence:
      - if: enemy_known
      - fallback:
          - sequence: [{if: not roused}, {set: {roused: 1, ready_at: clock + 0.6}}]
          - if: clock < ready_at                                  # it stands and paws
          - sequence: [{if: enemy_visible and enemy_distance < 3.3}, strike, {set: {ready_at: clock + 1.3}}]
          - charge
