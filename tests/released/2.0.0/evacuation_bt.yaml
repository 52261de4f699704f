# A behaviour tree, which every person runs for themselves. At each decision a tick travels down from the root.
#   A fallback tries its children in order until one succeeds.
#   A sequence runs its children in order until one fails.
#   `if` succeeds or fails. A skill switches itself on for this tick, and succeeds.
kind: bt
game: evacuation
about: My first behaviour tree.

tree:
  reactive_fallback:
    - reactive_sequence:
        - if: alarm                   # a condition: senses, numbers, and, or, not
        - nearest_exit
        - diamond                     # or line, square, circle, vee, wedge
    - work

# To try: `quickest_exit` for those with `character < 0.3`, and `hurry` while `fire_distance < 10`.
