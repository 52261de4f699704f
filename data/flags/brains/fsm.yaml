kind: fsm
game: flags
about: A machine in which each tank keeps one role, by its number. There is a runner, a guard and an escort.
# Two states are active at once. The gunner is the same in every tank, and the driver has a role.
initial: [gunner, driver]
states:
  gunner:
    do: [lead, target_weakest]
    transitions:
      - {stay: true, when: lead_clear and lead_error < 8 and 3 < lead_distance < 32 and not mate_in_line, do: [fire]}
  driver:
    initial: choose_role
    states:
      choose_role:
        transitions:
          - {to: guard, when: number == 2}
          - {to: escort, when: number == 3}
          - {to: run, when: true}
      run:
        do: [flank_left]
        transitions:
          - &carry {to: carry, when: carrying}
          - &dodge {stay: true, when: incoming_damage > 5, do: [dodge]}
          - &grab {stay: true, when: not mate_carrying and their_flag_distance < 15, do: [fetch_flag]}
      guard:
        do: [guard]
        transitions: [*carry, *dodge, &hunt {to: hunt, when: not our_flag_home}]
      escort:
        do: [escort]
        transitions: [*carry, *dodge, *grab, *hunt]
      hunt:
        do: [intercept, target_thief]
        transitions: [*carry, *dodge, {to: choose_role, when: our_flag_home}]
      carry:
        do: [go_home]
        transitions:
          - {to: choose_role, when: not carrying}
          - {stay: true, when: incoming_damage > 15, do: [dodge]}
