# Goal-oriented action planning. You say what each action needs and does, and the tank finds the order.
#   It pursues the goal of highest priority that is not achieved and has a plan.
#   It takes the cheapest plan, and plans again when that breaks.
kind: goap
game: tanks
about: My first planner.

facts:                                # each has a condition; a sense such as `visible` is a fact already
  in_range: distance < 17
  hurt: health < 50
  kit_near: kit_distance < 30
  enemy_destroyed: enemies == 0

goals:
  repair: {achieve: [not hurt], priority: 2}
  win: {achieve: [enemy_destroyed], priority: 1}

actions:
  approach:
    do: [chase]
    effects: [in_range, visible]      # the action goes on until the senses show these
  attack:
    do: [aim, fire]
    preconditions: [in_range, visible]
    effects: [enemy_destroyed]
  fetch_kit:
    do: [fetch_kit]
    preconditions: [kit_near]
    effects: [not hurt]
    cost: 2

# To try: a fact `safe: incoming > 0.6`, a goal to achieve it, and an action to `dodge`. Use `lead` in place of `aim`.
