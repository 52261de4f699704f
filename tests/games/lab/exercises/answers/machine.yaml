kind: fsm
game: tanks
initial: approach
states:
  approach:
    do: [chase, lead]
    transitions:
      - {to: fight, when: visible and distance < 23}
  fight:
    do: [lead, fire]
    transitions:
      - {to: approach, when: not visible or distance > 25}
    initial: dash
    states:
      dash:
        do: [circle]
        transitions:
          - {to: brake, when: time_in_state > 0.7}
      brake:
        do: [stop]
        transitions:
          - {to: dash, when: time_in_state > 1.4}
