kind: bt
game: hexwar
about: Walls itself in with towers, tends its land, keeps a reserve, and takes only safe hexes.
tree:
  fallback:
    - guard
    - clear
    - sequence: [{if: tower_cover >= 3}, fortify]
    - sequence: [{if: weakest_defence >= strength and money >= 30}, upgrade]
    - sequence: [{if: not ready and (money >= 30 or turn <= 3)}, recruit]   # no reserve until it has a footing
    - expand
    - save
