kind: fsm
game: tanks
initial: hunt
any:
  - {to: guard_kit, push: true, when: enemy_kit_distance < 12}
states:
  hunt:
    do: [chase, lead]
    transitions:
      - {to: fight, when: visible and distance < 20}
  fight:
    do: [circle, lead, fire]
    transitions:
      - {to: hunt, when: not visible or distance > 24}
      - {stay: true, when: incoming_damage > 5, do: [dodge]}
  guard_kit:
    priority: 1
    do: [fetch_kit]
    transitions:
      - {pop: true, when: 12 <= enemy_kit_distance < 99}
