kind: fsm
game: tanks
about: A machine that hunts, duels at middle range, dodges, and breaks off for cover and repairs.
initial: hunt
# A transition from a state to itself fires the gun when the shot is good. `&shot` names that
# condition, and `*shot` repeats it; likewise `danger` and `kit`.
states:
  hunt:
    do: [chase, lead]
    transitions:
      - {to: evade, when: &danger incoming_damage > 1}
      - {to: hunt, when: &shot reloaded and lead_clear and lead_error < 8 and 3 < lead_distance < 32, do: [fire]}
      - {to: repair, when: &kit health < 90 and kit_distance < 40 and kit_distance < enemy_kit_distance + 5}
      - {to: duel, when: visible and distance < 22}
  duel:
    do: [circle, lead]
    transitions:
      - {to: evade, when: *danger}
      - {to: duel, when: *shot, do: [fire]}
      - {to: repair, when: *kit}
      - {to: hide, when: reload_left > 0.5 and cover_distance < 4 and visible}
      - {to: back_off, when: visible and distance < 12 and time_left > 20}
      - {to: hunt, when: not visible or distance > 24}
  back_off:
    do: [retreat, lead]
    transitions:
      - {to: evade, when: *danger}
      - {to: back_off, when: *shot, do: [fire]}
      - {to: repair, when: *kit}
      - {to: duel, when: distance > 15 or not visible}
  evade:
    do: [dodge, lead]
    transitions:
      - {to: evade, when: *shot, do: [fire]}
      - {to: duel, when: incoming_damage <= 1}
  hide:
    do: [take_cover, lead]
    transitions:
      - {to: evade, when: *danger}
      - {to: duel, when: reload_left < 0.3}
  repair:
    do: [fetch_kit, lead]
    transitions:
      - {to: evade, when: *danger}
      - {to: repair, when: *shot, do: [fire]}
      - {to: hunt, when: health >= 90 or kit_distance > 40 or kit_distance > enemy_kit_distance + 8}
