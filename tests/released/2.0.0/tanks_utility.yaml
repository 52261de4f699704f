# Utility AI. Ten times a second every option gets a score, and the best one uses its skills.
#   The score is the option's weight, times the response of each consideration.
#   A response is 0 where the input is at `from`, and 1 where it is at `to`.
kind: utility
game: tanks
about: My first utility brain.
inertia: 0.1                          # the option that it already has counts a tenth more

options:
  approach:
    do: [chase]
    weight: 0.3                       # with nothing to consider, this is its score
  attack:
    do: [aim, fire]
    when: visible                     # a condition; while it is false, the score is 0
    considerations:
      - {input: distance, from: 25, to: 10}
  repair:
    do: [fetch_kit]
    considerations:
      - {input: health, from: 100, to: 20, curve: quadratic}   # or linear, square_root, smoothstep, bell
      - {input: kit_distance, from: 40, to: 5}

# To try: an option to `dodge`, which considers `incoming` from 1 to 0.3. Use `lead` in place of `aim`.
