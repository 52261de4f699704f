kind: bt
game: squad
about: An ally with no feelings, as a behaviour tree. It looks after itself, then its partner, then fights.
traits: {role: ally}
tree:
  reactive_fallback:
    - subtree: survive
    - subtree: protect
    - subtree: fight
    - sequence: [{if: energy < 70 and energy_distance < 15}, fetch_energy]
    - sequence: [{if: partner_distance > 20}, join_partner]
    - hunt
subtrees:
  survive:
    reactive_fallback:
      - sequence: [{if: down}, join_partner, call_help]
      - sequence: [{if: needs_help}, dodge, shoot, call_help]
      # The blackboard remembers that it is fleeing, so it does not turn round the moment the danger dips.
      - sequence:
          - set: {fleeing: danger >= 1.4 or fleeing and danger >= 0.8}
          - if: fleeing
          - escape
          - shoot
      - sequence: [{if: weak and energy_distance < 40}, fetch_energy, shoot]
  protect:
    reactive_fallback:
      - sequence: [{if: not (enemy_visible and enemy_distance < 11)}, revive, shoot]
      - sequence: [{if: partner_calling and partner_distance > 6}, join_partner, shoot]
  fight:
    reactive_fallback:
      - sequence: [{if: enemy_visible and enemy_distance < 3.2}, charge, strike]
      - sequence: [{if: ammo == 0}, fetch_ammo]
      - sequence: [{if: enemy_visible and enemy_distance < 18 and cover_distance < 5}, take_cover, shoot]
      - sequence: [{if: enemy_visible and enemy_distance < 15}, dodge, shoot]
      - sequence: [{if: enemy_known}, hunt, shoot]
