kind: goap
game: tanks
about: Plans how to reload, close in and shoot, and plans again when a shell or a repair kit changes things.
replan_after: 0

facts:
  safe: incoming_damage <= 1
  healthy: health >= 90
  kit_in_reach: kit_distance < 40 and kit_distance < enemy_kit_distance + 5
  cover_near: cover_distance < 4
  loaded: reload_left < 0.5
  in_range: visible and distance < 22
  too_close: visible and distance < 14
  good_shot: reloaded and lead_clear and lead_error < 8 and 3 < lead_distance < 32
  fired: false                        # never true, so the goals that want it are never finished

goals:
  survive: {achieve: [safe], priority: 4}
  take_shot: {achieve: [fired], when: reloaded and lead_clear and lead_error < 8 and 3 < lead_distance < 32, priority: 3}
  repair: {achieve: [healthy], priority: 2}
  attack: {achieve: [fired], priority: 1}

actions:
  dodge: {do: [dodge, lead], effects: [safe], cost: 2}
  dodge_and_fire: {do: [dodge, lead, fire], preconditions: [good_shot], effects: [safe, not loaded]}
  fetch_kit: {do: [fetch_kit, lead], preconditions: [kit_in_reach], effects: [healthy]}
  approach: {do: [chase, lead], effects: [in_range], cost: 2}
  back_off: {do: [retreat, lead], preconditions: [too_close], effects: [not too_close]}
  reload_in_cover: {do: [take_cover, lead], preconditions: [cover_near, visible], effects: [loaded]}
  reload_circling: {do: [circle, lead], preconditions: [in_range, not too_close], effects: [loaded], cost: 3}
  line_up: {do: [circle, lead], preconditions: [loaded, in_range, not too_close], effects: [good_shot]}
  fire: {do: [circle, lead, fire], preconditions: [good_shot], effects: [fired, not loaded]}
