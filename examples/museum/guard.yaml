# A museum guard. Change anything here, and press R in the game to try it.
kind: fsm
parameters:
  hearing: 55      # pixels
  patience: 2.5    # seconds
initial: patrol
states:
  patrol:
    do: [walk_route]
    transitions:
      - {to: chase, when: sees_thief}
      - {to: search, when: distance < hearing}
  chase:
    do: [run_at_thief]
    transitions:
      - {to: search, when: not sees_thief}
  search:
    enter: [note_place]
    do: [go_to_place]
    transitions:
      - {to: chase, when: sees_thief}
      - {to: look, when: at_place or time_in_state > 4}
  look:
    do: [turn_round]
    transitions:
      - {to: chase, when: sees_thief}
      - {to: patrol, when: time_in_state > patience}
