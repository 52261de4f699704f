kind: goap
game: squad
about: An ally that plans. Fear makes it prefer cover, and contempt makes it drop the goal of helping you.
traits:
  role: ally
  temperament: {like: timid}
replan_after: 0.5

facts:
  armed: ammo > 0
  safe: danger * (1 + 2 * fear) < 1.4
  far_from_danger: danger < 0.8
  in_range: enemy_visible and enemy_distance < 16
  in_reach: enemy_visible and enemy_distance < 3.2
  partner_safe: not partner_down and not (partner_calling and partner_distance > 6)
  enemies_gone: false                 # more always come

# Feelings reorder the ranks, from 1 to 3. A rank of 0 means that a feeling inhibits the goal.
goals:
  survive:
    achieve: [not down, not weak, far_from_danger]
    when: down or weak or danger * (1 + 2 * fear) >= 1.4
    keep: true
    priority: 4 - survive_rank + 3 * down
  protect_team:
    achieve: [partner_safe]
    priority: (4 - protect_rank) * (protect_rank > 0)
  eliminate_enemies:
    achieve: [enemies_gone]
    when: enemy_known or not (weak or partner_down)
    priority: 4 - eliminate_rank

actions:
  crawl_and_call: {do: [join_partner, call_help], preconditions: [down], effects: [not down, not weak, far_from_danger]}
  escape_and_call: {do: [escape, shoot, call_help], preconditions: [not down], effects: [far_from_danger, safe]}
  fetch_energy: {do: [fetch_energy, shoot], preconditions: [not down, safe], effects: [not weak]}
  revive: {do: [revive, shoot], preconditions: [partner_down], effects: [partner_safe]}
  reinforce: {do: [join_partner, shoot], preconditions: [not partner_down], effects: [partner_safe]}
  fetch_ammo: {do: [fetch_ammo, strike], effects: [armed], cost: 3}
  hunt: {do: [hunt, shoot], preconditions: [armed], effects: [in_range], cost: 2}
  strike: {do: [charge, strike], preconditions: [in_reach], effects: [enemies_gone], cost: 1 + 4 * fear}
  dodge_and_shoot:
    do: [dodge, shoot]
    preconditions: [armed, in_range]
    effects: [enemies_gone]
    cost: 3 + 4 * fear - contento
  cover_and_shoot:
    do: [take_cover, shoot]
    preconditions: [armed, in_range]
    effects: [enemies_gone]
    cost: 1.5 + cover_distance / 4
