kind: bt
game: hexwar
about: Guards its front first, grows where land is cheap, and never outspends its income.
tree:
  fallback:
    - sequence: [{if: tower_cover >= 3 and unguarded > 0 and units > 0}, fortify]
    - sequence: [{if: prize_defence >= strength and balance >= upgrade_upkeep and money >= 20}, upgrade]
    - sequence: [{if: strength >= 3}, attack]
    - guard
    - sequence: [{if: unguarded < 3}, expand]
    - clear
    - sequence: [{if: weakest_defence >= strength and balance >= upgrade_upkeep}, upgrade]
    - sequence: [{if: weakest_defence >= strength and balance >= 2}, merge]
    - sequence: [{if: ready < 2 and balance >= 2}, recruit]
    - save
