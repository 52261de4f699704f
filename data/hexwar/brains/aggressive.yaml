kind: bt
game: hexwar
about: Spends all it has on units and throws them at its strongest neighbour. It never builds a tower.
tree:
  fallback:
    - sequence: [{if: prize_defence >= strength and balance >= upgrade_upkeep - 2}, upgrade]
    - sequence: [{if: trees >= 3 or (trees > 0 and balance < 0)}, clear]
    - sequence: [{if: turn > 10 and size >= 12 and strength == 1}, expand]   # in a long war, soldiers mop up
    - attack
    - expand
    - clear
    - sequence: [{if: weakest_defence >= strength and balance >= 2}, merge]
    - sequence: [{if: money + 2 * balance >= 12}, recruit]   # it can pay the soldier for two turns
    - save
