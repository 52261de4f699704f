kind: bt
game: hexwar
about: Spends all it has on units and throws them at its strongest neighbour, even if they starve for it.
tree:
  fallback:
    - sequence: [{if: prize_defence >= strength and balance >= 0}, upgrade]   # to strike where it hurts most
    - attack
    - expand
    - recruit
    - clear
    - save
