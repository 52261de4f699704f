kind: fsm
game: tanks
about: A machine that rolls dice, so that its next move is hard to guess.
# It decides ten times a second, so a chance of 0.1 comes up about once a second.
initial: hunt
any:
  - {to: hunt, when: not visible or distance > 24}
states:
  hunt:
    do: [chase, lead]
    transitions:
      - {to: strafe, when: distance < 18}
  strafe:
    do: [circle, lead, fire]
    transitions:
      - {to: rush, when: distance > 12, chance: 0.08}
      - {to: fall_back, when: distance < 16, chance: 0.08}
  rush:
    do: [chase, lead, fire]
    transitions:
      - {to: strafe, when: distance < 9}
      - {to: strafe, when: true, chance: 0.2}
  fall_back:
    do: [retreat, lead, fire]
    transitions:
      - {to: strafe, when: true, chance: 0.2}
