kind: fsm
game: flags
about: All its tanks run for the flag and straight home. They never dodge, and nobody guards.
initial: attack
states:
  attack:
    do: [fetch_flag, aim]
    transitions:
      - {to: carry, when: carrying}
      - {to: recover, when: mate_carrying and not our_flag_home}
      - {stay: true, when: &shot visible and distance < 20, do: [fire]}
  carry:
    do: [go_home, aim]
    transitions:
      - {to: attack, when: not carrying}
      - {stay: true, when: *shot, do: [fire]}
  recover:
    do: [recover_flag, aim]
    transitions:
      - {to: attack, when: our_flag_home or not mate_carrying}
      - {stay: true, when: *shot, do: [fire]}
