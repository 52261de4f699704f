kind: bt
game: hexwar
about: For a first few games. It keeps few units, takes the safest hex, and never looks for a cut.
tree:
  fallback:
    - clear
    - expand
    - sequence: [{if: weakest_defence >= strength and balance >= upgrade_upkeep}, upgrade]
    - sequence: [{if: 8 * units < size and balance >= 2 and not ready}, recruit]
    - save
