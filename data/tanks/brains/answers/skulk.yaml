# Looks the other way until Skulk settles down to aim.
kind: fsm
game: tanks
name: answer
initial: look_away
states:
  look_away:
    do: [circle]
    latency: 0.3
    transitions:
      - {to: turn_and_fire, when: visible and enemy_speed < 2}
  turn_and_fire:
    do: [aim]
    transitions:
      - {to: look_away, when: enemy_speed > 6}
      - {stay: true, when: not visible, do: [chase]}
      - {stay: true, when: aim_error < 8, do: [fire]}
