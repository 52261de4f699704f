kind: bt
game: squad
about: A simulated player who knows the run. It picks its weapons and upgrades, and times the joint move.
traits: {role: player}
tree:
  sequence:
    - subtree: legs
    - subtree: weapon
    - subtree: voice
subtrees:
  legs:
    reactive_fallback:
      - sequence: [{if: down}, join_partner]
      - revive
      - sequence: [{if: energy < 45 and energy_distance < 40}, fetch_energy]
      - sequence: [{if: ammo < 12}, fetch_ammo]
      - sequence: [{if: partner_calling and partner_distance > 6}, join_partner]
      - sequence: [{if: danger >= 1.4}, escape]
      - sequence: [{if: enemy_visible and enemy_distance < 18}, circle]
      - sequence: [{if: energy < 75 and energy_distance < 15}, fetch_energy]
      - sequence: [{if: ammo < 40 and ammo_distance < 15}, fetch_ammo]
      - sequence: [{if: not enemy_known and partner_distance > 12}, join_partner]
      - hunt
  weapon:
    reactive_fallback:
      - sequence: [{if: ammo == 0}, strike]
      - sequence: [{if: enemy_distance < 7 and partner_distance > 10 and ammo > 10}, shoot_shotgun]
      - sequence: [{if: enemy_visible and enemy_distance > 14}, shoot_railgun]
      - shoot
  voice:
    reactive_fallback:
      - sequence: [{if: down}, call_help]
      - sequence: [{if: choosing and (partner_feeling < 0 or wave == 2 or wave == 5)}, upgrade_ally]
      - sequence: [{if: choosing and (wave == 3 or wave == 6)}, upgrade_body]
      - sequence: [{if: choosing}, upgrade_weapon]
      - sequence: [{if: joint_targets >= 2 or joint_targets >= 1 and overseer_energy > 0}, joint_move]
      - {if: true}
