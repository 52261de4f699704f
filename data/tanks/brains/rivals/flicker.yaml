kind: fsm
game: tanks
initial: far
states:
  far:
    do: [lead]
    transitions:
      - {to: near, when: distance < 24}
      - {stay: true, when: time_in_state > 0.1 and visible, do: [circle, fire]}
      - {stay: true, when: time_in_state > 0.1, do: [chase]}
  near:
    do: [lead]
    transitions:
      - {to: far, when: distance > 14}
      - {stay: true, when: time_in_state > 0.1 and incoming_damage > 1, do: [dodge, fire]}
      - {stay: true, when: time_in_state > 0.1, do: [retreat, fire]}
