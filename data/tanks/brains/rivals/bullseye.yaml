kind: fsm
game: tanks
initial: approach
states:
  approach:
    do: [chase, aim]
    transitions:
      - {to: attack, when: visible and distance < 26}
  attack:
    do: [aim, fire]
    transitions:
      - {to: approach, when: not visible or distance > 30}
