kind: bt
game: squad
about: A timid creature that spits from afar. Hurt, it flees, and stays away until it has healed.
traits: {role: enemy}
tree:
  reactive_fallback:
    - subtree: recover
    - subtree: give_up
    - subtree: attack
    - sequence: [{if: home_distance > 30}, go_home]
    - patrol
subtrees:
  recover:
    sequence:
      - set: {hurt: energy < 60 or hurt and energy < 100}
      - if: hurt
      - escape                                                    # with nobody to run from, it lies still
  give_up:
    sequence:
      - set: {leaving: home_distance > 70 or leaving and home_distance > 20}
      - if: leaving
      - go_home
  attack:
    sequence:
      - if: enemy_known
      - shoot
      - fallback:
          - sequence: [{if: enemy_visible and enemy_distance < 7}, escape]
          - sequence: [{if: enemy_visible and enemy_distance < 19}, dodge]
          - hunt
