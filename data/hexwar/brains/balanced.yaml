kind: bt
game: hexwar
about: Takes what it can, walls off a wide front, and buys no more than its land can pay for.
tree:
  fallback:
    - attack
    - expand
    - clear
    - merge                           # units that found no work are too weak
    - sequence: [{if: balance >= upgrade_upkeep - 2}, upgrade]
    - sequence: [{if: tower_cover >= 4}, fortify]
    - sequence: [{if: balance >= 2 and not ready}, recruit]
    - guard
    - save
