kind: fsm
game: tanks
about: Closes in until it has a clear shot, then circles and fires.
initial: approach
states:
  approach:
    do: [chase]
    transitions:
      - {to: orbit, when: visible and distance <= 20}
  orbit:
    do: [circle, lead, fire]
    transitions:
      - {to: approach, when: not visible or distance > 20}
