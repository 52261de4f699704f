kind: bt
game: hexwar
about: Walls itself in with towers, keeps a reserve, and takes only safe land.
tree:
  fallback:
    - sequence: [{if: tower_cover >= 2 and unguarded > 0}, fortify]
    - clear
    - guard
    - expand
    - sequence:
        - if: weakest_defence >= strength and balance > upgrade_upkeep and money >= 20
        - upgrade
    - sequence: [{if: ready == 0 and balance >= 4 and (money >= 24 or units == 0)}, recruit]
    - save
