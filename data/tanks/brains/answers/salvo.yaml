# Shows itself, hides while Salvo empties its gun, and attacks while the barrel cools.
kind: fsm
game: tanks
name: answer
initial: tempt
states:
  tempt:
    do: [aim]
    transitions:
      - {to: hide, when: enemy_reload_left > 0}
  hide:
    do: [take_cover, aim]
    latency: 0.3
    transitions:
      - {to: attack, when: enemy_reload_left == 0}
  attack:
    do: [aim]
    transitions:
      - {to: hide, when: enemy_reload_left > 0}
      - {stay: true, when: not visible, do: [chase]}
      - {stay: true, when: true, do: [fire]}
