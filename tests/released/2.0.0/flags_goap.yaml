# Goal-oriented action planning for capture the flag. Every tank of your team makes its own plan.
#   It pursues the goal of highest priority that is not achieved and has a plan.
#   It takes the cheapest plan, and plans again when that breaks.
kind: goap
game: flags
about: My first team.

facts:                                # each has a condition; a sense such as `carrying` is a fact already
  is_defender: defence_rank == 1      # a role: only the tank nearest to our flag can plan to defend
  has_won: captures >= 3

goals:
  defend: {achieve: [our_flag_home], priority: 2}
  win: {achieve: [has_won], priority: 1}

actions:
  steal:
    do: [fetch_flag, aim, fire]
    effects: [carrying]               # the action goes on until the senses show these
  carry:
    do: [go_home, aim, fire]
    preconditions: [carrying]
    effects: [has_won]
  recover:
    do: [intercept, aim, fire]
    preconditions: [is_defender, not carrying]
    effects: [our_flag_home]

# To try: a fact `safe: threat_distance > 30`, a goal to achieve it, and an action to `guard`.
