kind: fsm
game: flags
about: All its tanks run for the flag and straight home. They never dodge, and nobody guards.
initial: attack
states:
  attack:
    do: [fetch_flag, lead]
    transitions:
      - {to: carry, when: carrying}
      - {to: recover, when: mate_carrying and not our_flag_home}
      - stay: true
        when: &shot lead_clear and lead_error < 8 and 3 < lead_distance < 32 and not mate_in_line
        do: [fire]
  carry:
    do: [go_home, lead]
    transitions:
      - {to: attack, when: not carrying}
      - {stay: true, when: *shot, do: [fire]}
  recover:
    do: [recover_flag, lead]
    transitions:
      - {to: attack, when: our_flag_home or not mate_carrying}
      - {stay: true, when: *shot, do: [fire]}
