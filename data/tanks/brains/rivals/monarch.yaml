kind: fsm
game: tanks
initial: proud
states:
  proud:
    transitions:
      - {to: wary, when: health < 67}
    initial: pose
    states:
      pose:
        do: [aim]
        transitions:
          - {to: punish, when: enemy_speed > 6 or distance < 12}
      punish:
        do: [retreat, lead, fire]
        transitions:
          - {to: pose, when: enemy_speed <= 6 and distance > 15}
          - {stay: true, when: incoming_damage > 1, do: [dodge]}
          - {stay: true, when: distance > 15, do: [circle]}
  wary:
    transitions:
      - {to: afraid, when: health < 34}
    initial: duel
    states:
      duel:
        do: [retreat, lead, fire]
        transitions:
          - {to: forget, when: not visible and distance > 12}
          - {stay: true, when: incoming_damage > 1, do: [dodge]}
      forget:
        do: [aim]
        latency: 2
        transitions:
          - {to: duel, when: visible or distance < 12}
  afraid:
    initial: snipe
    states:
      snipe:
        do: [lead, fire]
        transitions:
          - {to: flee, when: distance < 13}
          - {stay: true, when: incoming_damage > 1, do: [dodge]}
      flee:
        do: [retreat]
        transitions:
          - {to: snipe, when: distance > 15}
