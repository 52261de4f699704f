kind: fsm
game: tanks
initial: fight
states:
  fight:
    do: [lead, fire]
    transitions:
      - {to: sneak, when: enemy_aim_error > 45}
      - {stay: true, when: incoming_damage > 1, do: [dodge]}
      - {stay: true, when: not visible or distance > 24, do: [chase]}
      - {stay: true, when: true, do: [retreat]}
  sneak:
    do: [chase]
    transitions:
      - {to: fight, when: enemy_aim_error < 20}
      - {to: take_aim, when: visible and distance < 22}
  take_aim:
    do: [stop, aim]
    transitions:
      - {to: fight, when: time_in_state > 5}
