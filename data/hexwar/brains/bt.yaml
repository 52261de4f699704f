kind: bt
game: hexwar
about: A small tree to start from. A skill fails when it has no move, so the first that works is made.
tree:
  fallback:
    - sequence: [{if: odds > 0.6}, attack]
    - expand
    - clear
    - sequence: [{if: balance >= upgrade_upkeep}, upgrade]
    - sequence: [{if: unguarded >= 4}, fortify]
    - sequence: [{if: balance >= 2 and not ready}, recruit]
    - save
