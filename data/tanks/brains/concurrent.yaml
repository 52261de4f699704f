kind: fsm
game: tanks
about: A driver and a gunner in one machine. Each has a credit, so two states are active at once.
initial: [hunt, track]
max_active: 2
states:
  # The driver's credit moves among these.
  hunt:
    do: [chase]
    transitions:
      - {to: strafe, when: visible and distance < 19}
  strafe:
    do: [circle]
    transitions:
      - {to: swerve, when: incoming_damage > 5}
      - {to: hunt, when: not visible or distance > 24}
  swerve:
    do: [dodge]
    transitions:
      - {to: strafe, when: incoming > 1}
  # The gunner's, among these.
  track:
    do: [lead]
    transitions:
      - {to: shoot, when: reloaded and lead_clear and lead_error < 8 and distance < 28}
  shoot:
    do: [lead, fire]
    transitions:
      - {to: track, when: not reloaded or not lead_clear}
