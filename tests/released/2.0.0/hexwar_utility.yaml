# Utility AI. It is asked for one move at a time. Every option gets a score, and the best one moves.
#   The score is the option's weight, times the response of each consideration.
#   A response is 0 where the input is at `from`, and 1 where it is at `to`.
#   An option scores 0 while its skill has no move to make.
kind: utility
game: hexwar
about: My first utility brain.

options:
  expand:
    do: [expand]
    weight: 0.8                       # with nothing to consider, this is its score
  recruit:
    do: [recruit]
    when: not ready                   # a condition; while it is false, the score is 0
    considerations:
      - {input: balance, from: 0, to: 6, curve: square_root}   # or linear, quadratic, smoothstep, bell
  save:
    do: [save]                        # go on to the next region
    weight: 0.3

# To try: an option to `attack`, which considers `odds` from 0.3 to 0.7, and one to `upgrade`.
