kind: bt
game: squad
about: The last enemy of a run. It fires fans of shots and charges in turn, and calls in robots as it weakens.
traits: {role: enemy}
tree:
  reactive_fallback:
    - sequence: [{if: energy < 75 - 25 * calls}, call_help, {set: {calls: calls + 1}}]
    - guard: {if: enemy_known, do: {subtree: fight}}
    - hunt
subtrees:
  fight:
    sequence:
      - race: [{wait: 6}, {repeat: {sequence: [hunt, shoot]}}]
      - race: [{wait: 3.5}, {repeat: {sequence: [charge, strike]}}]
      - race: [{wait: 3}, {repeat: {sequence: [circle, shoot]}}]
      - race: [{wait: 1.5}, {if: calls == 3}]                     # it rests, until it is nearly down
