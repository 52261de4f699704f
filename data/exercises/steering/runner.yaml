kind: fsm
game: tanks
initial: roam
states:
  roam:
    do: [wander]
    transitions:
      - {to: flee, when: distance < 12}
  flee:
    do: [retreat]
    transitions:
      - {to: rest, when: time_in_state > 4}
  rest:
    do: [stop]
    transitions:
      - {to: roam, when: time_in_state > 1}
