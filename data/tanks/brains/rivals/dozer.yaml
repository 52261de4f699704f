kind: fsm
game: tanks
initial: hunt
states:
  hunt:
    do: [chase, aim]
    transitions:
      - {to: shoot, when: visible and distance < 20}
  shoot:
    do: [circle, aim, fire]
    transitions:
      - {to: nap, when: time_in_state > 1}
  nap:
    transitions:
      - {to: hunt, when: time_in_state > 5}
