# A behaviour tree. Ten times a second a tick travels down from the root.
#   A fallback tries its children in order until one succeeds.
#   A sequence runs its children in order until one fails.
#   `if` succeeds or fails. A skill switches itself on for this tick, and succeeds.
# The reactive ones start from their first child at every tick.
kind: bt
game: tanks
about: My first behaviour tree.

tree:
  reactive_fallback:
    - reactive_sequence:
        - if: visible and distance < 17        # a condition: senses, numbers, and, or, not
        - aim
        - fire
    - chase

# To try: put a branch first that will `dodge` while `incoming < 0.6`. Use `lead` in place of `aim`.
