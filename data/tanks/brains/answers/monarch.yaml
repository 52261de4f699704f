# Creeps, then peeks, then closes in: one answer for each of Monarch's phases.
kind: fsm
game: tanks
name: answer
initial: creep
states:
  creep:
    do: [aim]
    transitions:
      - {to: hide, when: enemy_health < 67}
      - {stay: true, when: visible and distance < 36, do: [fire]}
      - {stay: true, when: speed < 2, do: [chase]}
  hide:
    do: [take_cover, aim]
    transitions:
      - {to: close_in, when: enemy_health < 34}
      - {to: peek, when: not visible and speed < 3}
      - {stay: true, when: visible, do: [fire]}
  peek:
    do: [chase, aim]
    transitions:
      - {to: hide, when: visible and reloaded, do: [fire]}
  close_in:
    do: [lead]
    transitions:
      - {stay: true, when: not visible or distance > 15, do: [chase]}
      - {stay: true, when: distance > 7, do: [chase, fire]}
      - {stay: true, when: distance > 4, do: [fire]}
