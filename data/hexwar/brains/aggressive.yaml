kind: bt
game: hexwar
about: Spends all it has on units and throws them at its strongest neighbour. It never builds a tower.
tree:
  fallback:
    - sequence:
        - if: prize_defence >= strength and money + balance - upgrade_upkeep >= 8 and balance > upgrade_upkeep - 4
        - upgrade
    - attack
    - expand
    - clear
    - sequence: [{if: weakest_defence >= strength and balance >= 2}, merge]
    - sequence: [{if: money + balance >= 9}, recruit]
    - save
