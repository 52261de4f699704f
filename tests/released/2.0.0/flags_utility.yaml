# Utility AI for capture the flag. Every tank of your team scores its options, and the best one uses its skills.
#   The score is the option's weight, times the response of each consideration.
#   A response is 0 where the input is at `from`, and 1 where it is at `to`.
kind: utility
game: flags
about: My first team.
inertia: 0.1                          # the option that it already has counts a tenth more

options:
  attack:
    do: [fetch_flag, aim, fire]
    weight: 0.3                       # with nothing to consider, this is its score
  carry:
    do: [go_home, aim, fire]
    when: carrying                    # a condition; while it is false, the score is 0
    weight: 2
  defend:
    do: [guard, aim, fire]
    when: defence_rank == 1           # a role: only the tank nearest to our flag may defend
    considerations:
      - {input: threat_distance, from: 70, to: 20}

# To try: an option to `intercept` while `our_flag_stolen`, which considers `thief_home_distance`.
