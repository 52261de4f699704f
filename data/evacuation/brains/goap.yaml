kind: goap
game: evacuation
about: Plans its way out, and plans again when fire comes near or the queue makes another exit cheaper.
replan_after: 2

facts:
  near_fire: fire_distance < 8
  at_exit: exit_distance < 3 and time_saved < 1
  work_done: false                    # never true, so the goal that wants it is never finished

goals:
  escape: {achieve: [outside], priority: 2}
  work: {achieve: [work_done], when: not alarm}

actions:
  work: {do: [work], effects: [work_done]}
  run_from_fire: {do: [nearest_exit, hurry], preconditions: [alarm], effects: [not near_fire]}
  join_queue:
    do: [nearest_exit]
    preconditions: [alarm, not near_fire]
    effects: [at_exit]
    cost: 2 + 2 * (time_saved > 4)
  try_other_exit:
    do: [quickest_exit]
    preconditions: [alarm, not near_fire]
    effects: [at_exit]
    cost: 2 + 3 * (character > 0.4)   # if everybody turned, the queue would only move
  go_through: {do: [nearest_exit], preconditions: [alarm, at_exit], effects: [outside]}
