# Goal-oriented action planning, which every person does for themselves. You say what each action needs and does.
#   Each person pursues the goal of highest priority that is not achieved and has a plan.
#   They take the cheapest plan, and plan again when that breaks.
kind: goap
game: evacuation
about: My first planner.

facts:                                # each has a condition; a sense such as `outside` is a fact already
  near_fire: fire_distance < 10
  work_done: false                    # never true, so the goal that wants it is never finished

goals:
  escape: {achieve: [outside], priority: 2}
  work: {achieve: [work_done], when: not alarm, priority: 1}

actions:
  run_from_fire:
    do: [nearest_exit, hurry]
    preconditions: [alarm]
    effects: [not near_fire]          # the action goes on until the senses show this
  walk_out:
    do: [nearest_exit]
    preconditions: [alarm, not near_fire]
    effects: [outside]
  work: {do: [work], effects: [work_done]}

# To try: an action for the `quickest_exit` with `cost: 2 - 1.5 * (time_saved > 4)`, and `replan_after: 3`.
