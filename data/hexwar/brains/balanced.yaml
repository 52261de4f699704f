kind: bt
game: hexwar
about: Grows while land is cheap, attacks when it is the stronger, and never outspends its income.
tree:
  fallback:
    - sequence:
        - if: prize_defence >= strength and balance >= upgrade_upkeep and (size >= 10 or open_land == 0)
        - upgrade
    - sequence: [{if: odds >= 0.5}, attack]
    - sequence: [{if: trees >= 2}, clear]
    - expand
    - clear
    - sequence: [{if: weakest_defence >= strength and balance >= 3}, merge]
    - sequence: [{if: tower_cover >= 4 and unguarded >= 3 and units > 0}, fortify]
    - sequence: [{if: balance >= 2 and ready < 2}, recruit]
    - guard
    - save
