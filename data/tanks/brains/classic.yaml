kind: fsm
game: tanks
about: The textbook tank. Three states, chosen by distance alone.
initial: approach
states:
  approach:
    do: [chase]
    transitions:
      - {to: back_off, when: distance < 5}
      - {to: attack, when: distance <= 17}
  attack:
    do: [aim, fire]
    transitions:
      - {to: approach, when: distance > 17}
      - {to: back_off, when: distance < 5}
  back_off:
    do: [aim, retreat, fire]
    transitions:
      - {to: approach, when: distance > 17}
      - {to: attack, when: distance >= 5}
