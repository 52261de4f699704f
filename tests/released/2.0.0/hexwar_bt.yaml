# A behaviour tree. It is asked for one move at a time, for one region at a time.
#   A fallback tries its children in order until one succeeds.
#   A sequence runs its children in order until one fails.
#   A skill fails when it has no move to make.
kind: bt
game: hexwar
about: My first behaviour tree.

tree:
  fallback:
    - expand
    - sequence:
        - if: balance >= 2            # a condition: senses, numbers, and, or, not
        - recruit
    - save                            # go on to the next region

# To try: `attack` while `odds > 0.6`, and `upgrade` while `balance >= upgrade_upkeep`.
