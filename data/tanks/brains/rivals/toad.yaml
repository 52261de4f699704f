kind: fsm
game: tanks
initial: sit
states:
  sit:
    do: [aim]
    transitions:
      - {to: strike, when: visible and enemy_speed > 6}
      - {to: leap, when: distance < 12}
      - {to: hop, when: time_in_state > 2.5}
  hop:
    do: [wander, aim]
    transitions:
      - {to: sit, when: time_in_state > 0.7}
  strike:
    do: [circle, lead, fire]
    transitions:
      - {to: leap, when: distance < 12}
      - {to: sit, when: enemy_speed <= 6 or not visible}
  leap:
    do: [retreat, lead, fire]
    transitions:
      - {to: sit, when: distance > 15}
