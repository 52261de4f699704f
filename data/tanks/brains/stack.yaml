kind: fsm
game: tanks
about: A machine that lets a repair or a shell interrupt it, and then goes on where it left off.
initial: hunt
any:                                  # a push interrupts only a state of lower priority
  - {to: swerve, push: true, when: incoming_damage > 5}
  - {to: repair, push: true, when: health < 60 and kit_distance < 25}
states:
  hunt:
    do: [chase, lead]
    transitions:
      - {to: attack, when: visible and distance < 19}
  attack:
    do: [circle, lead, fire]
    transitions:
      - {to: hunt, when: not visible or distance > 24}
  repair:
    priority: 1
    do: [fetch_kit, lead]
    transitions:
      - {pop: true, when: health >= 60 or kit_distance > 30}
  swerve:
    priority: 2
    do: [dodge, lead, fire]
    transitions:
      - {pop: true, when: incoming > 1}
