# Goal-oriented action planning for the ally. You say what each action needs and does, and it finds the order.
#   It pursues the goal of highest priority that is not achieved and has a plan.
#   It takes the cheapest plan, and plans again when that breaks.
kind: goap
game: squad
about: My first planner.
traits: {role: ally}                  # the seat that Set up offers it for: player, ally or enemy

facts:                                # each has a condition; a sense such as `enemy_visible` is a fact already
  armed: ammo > 0
  enemies_gone: enemies_left == 0

goals:
  protect_team: {achieve: [not partner_down], priority: 2}
  eliminate_enemies: {achieve: [enemies_gone], priority: 1}

actions:
  revive:
    do: [revive]
    preconditions: [partner_down]
    effects: [not partner_down]       # the action goes on until the senses show this
  fetch_ammo: {do: [fetch_ammo], effects: [armed], cost: 3}
  search: {do: [hunt], effects: [enemy_visible]}
  hunt: {do: [hunt, shoot], preconditions: [armed, enemy_visible], effects: [enemies_gone]}

# To try: a goal to achieve `not weak`, and an action to `fetch_energy`. For feelings, add `temperament: {like: timid}`
# to the traits. A priority or a cost can then read them, as in `cost: 1 + 4 * fear`.
