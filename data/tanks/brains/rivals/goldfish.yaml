kind: fsm
game: tanks
initial: daydream
states:
  daydream:
    do: [aim]
    latency: 2
    transitions:
      - {to: fight, when: visible or distance < 12}
  fight:
    do: [retreat, lead, fire]
    transitions:
      - {to: daydream, when: not visible and distance > 12}
      - {stay: true, when: incoming_damage > 1, do: [dodge]}
