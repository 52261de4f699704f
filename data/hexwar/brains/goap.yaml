kind: goap
game: hexwar
about: Plans the cheapest way to its next hex, such as recruit, promote and attack, and then secures its front.
replan_after: 0                       # every move changes the board

facts:
  can_pay_soldier: balance >= 2
  can_pay_upgrade: balance >= upgrade_upkeep - 2
  wide_front: tower_cover >= 4
  # These are never true, so their goals go on for as long as they have a plan.
  land_gained: false
  front_secured: false
  region_done: false

goals:
  grow: {achieve: [land_gained], priority: 3}
  defend: {achieve: [front_secured], priority: 2}
  move_on: {achieve: [region_done], priority: 1}

actions:
  attack: {do: [attack], preconditions: [can_attack], effects: [land_gained]}
  expand: {do: [expand], preconditions: [can_expand], effects: [land_gained], cost: 1.5}
  clear: {do: [clear], preconditions: [can_clear], effects: [land_gained], cost: 2}
  merge: {do: [merge], preconditions: [can_merge], effects: [can_attack], cost: 2}
  upgrade: {do: [upgrade], preconditions: [can_upgrade, can_pay_upgrade], effects: [can_attack], cost: 3}
  recruit:
    do: [recruit]
    preconditions: [can_recruit, can_pay_soldier, not ready]
    effects: [ready, can_expand]
    cost: 4
  fortify: {do: [fortify], preconditions: [can_fortify, wide_front], effects: [front_secured]}
  guard: {do: [guard], preconditions: [can_guard], effects: [front_secured], cost: 2}
  save: {do: [save], effects: [region_done]}
