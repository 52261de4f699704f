kind: bt
game: squad
about: The beast of the lair. It hurls thorns and charges in turn, and roars for wolves as it weakens.
traits: {role: enemy}
tree:
  reactive_fallback:
    - sequence: [{if: energy < 67 - 33 * roars}, call_help, {set: {roars: roars + 1}}]
    - subtree: give_up
    - guard: {if: enemy_known, do: {subtree: fight}}
    - patrol
subtrees:
  give_up:
    sequence:
      - set: {leaving: home_distance > 50 or leaving and home_distance > 10}
      - if: leaving
      - go_home
      - shoot
  fight:
    sequence:
      - race: [{wait: 4}, {repeat: {sequence: [hunt, shoot]}}]
      - race: [{wait: 3}, {repeat: {sequence: [charge, strike]}}]
      - race: [{wait: 1.2}, {if: roars == 2}]                     # it is winded, unless it is in a rage
