kind: bt
game: hexwar
about: Walls itself in with towers, keeps a reserve, and takes only safe land.
tree:
  fallback:
    - sequence: [{if: tower_cover >= 3 and unguarded > 0}, fortify]
    - sequence:                       # answer knights with knights
        - if: threat >= 2 and prize_defence >= strength and balance >= upgrade_upkeep and money >= 16
        - upgrade
    - guard
    - sequence: [{if: ready > 1 or unguarded == 0}, expand]   # the last unit stays while the front is open
    - clear
    - sequence:
        - if: weakest_defence >= strength and balance >= upgrade_upkeep and money >= 20
        - upgrade
    - sequence: [{if: ready < 2 and balance >= 4 and (money >= 26 or units == 0)}, recruit]
    - save
