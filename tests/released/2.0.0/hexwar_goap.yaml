# Goal-oriented action planning. You say what each action needs and does, and the brain finds the order.
#   It is asked for one move at a time, and makes the first move of the cheapest plan.
#   It pursues the goal of highest priority that is not achieved and has a plan.
kind: goap
game: hexwar
about: My first planner.
replan_after: 0                       # look for a cheaper plan before every move

facts:                                # each has a condition; a sense such as `can_expand` is a fact already
  can_pay: balance >= 2
  land_taken: false                   # never true, so the goal that wants it is never finished
  region_done: false

goals:
  grow: {achieve: [land_taken], priority: 2}
  move_on: {achieve: [region_done], priority: 1}

actions:
  expand:
    do: [expand]
    preconditions: [can_expand]
    effects: [land_taken]
  recruit:
    do: [recruit]
    preconditions: [can_recruit, can_pay]
    effects: [can_expand]             # what the planner expects; the senses say whether it came true
    cost: 2
  save:
    do: [save]                        # go on to the next region
    effects: [region_done]

# To try: an action to `attack` with `cost: 2 - 2 * odds`, and one to `upgrade` whose effect is `can_attack`.
