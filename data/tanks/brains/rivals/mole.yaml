kind: fsm
game: tanks
initial: listen
states:
  listen:
    transitions:
      - {to: bite, when: distance < 16}
  bite:
    do: [retreat, lead, fire]
    transitions:
      - {to: listen, when: distance > 24}
      - {stay: true, when: incoming_damage > 1, do: [dodge]}
