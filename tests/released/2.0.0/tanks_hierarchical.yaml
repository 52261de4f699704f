kind: fsm
game: tanks
about: A machine of machines. One transition out of `fight` serves every state inside it.
initial: hunt
states:
  hunt:
    do: [chase, lead]
    transitions:
      - {to: fight, when: visible and distance < 20}
  fight:
    do: [lead]                        # for all the states inside
    transitions:                      # tried before theirs
      - {to: repair, when: health < 55 and kit_distance < 30}
      - {to: hunt, when: distance > 26 or not visible and time_in_state > 1}
    initial: strafe
    states:
      strafe:
        do: [circle, fire]
        transitions:
          - {to: swerve, when: incoming_damage > 5}
          - {to: back_off, when: distance < 8}
      swerve:
        do: [dodge, fire]
        transitions:
          - {to: strafe, when: incoming > 1}
      back_off:
        do: [retreat, fire]
        transitions:
          - {to: strafe, when: distance > 12}
  repair:
    do: [fetch_kit, lead]
    transitions:
      - {to: hunt, when: health >= 55 or kit_distance > 40}
