# Utility AI, which every person runs for themselves. Every option gets a score, and the best one uses its skills.
#   The score is the option's weight, times the response of each consideration.
#   A response is 0 where the input is at `from`, and 1 where it is at `to`.
kind: utility
game: evacuation
about: My first utility brain.
inertia: 0.2                          # the option that it already has counts a fifth more

options:
  work:
    do: [work]
    weight: 0.1                       # with nothing to consider, this is its score
  leave:
    do: [nearest_exit]                # it scores 0 until the alarm, which this skill needs
    weight: 0.5
  run:
    do: [nearest_exit, hurry]
    when: not outside                 # a condition; while it is false, the score is 0
    considerations:
      - {input: fire_distance, from: 20, to: 5, curve: smoothstep}   # or linear, quadratic, square_root, bell

# To try: an option for the `quickest_exit`, which considers `time_saved` and `character`.
