kind: fsm
game: tanks
initial: hunt
states:
  hunt:
    do: [chase, lead]
    transitions:
      - {to: shoot, when: lead_clear and distance < 20}
  shoot:
    do: [circle, lead, fire]
    transitions:
      - {to: hunt, when: not lead_clear or distance > 20}
