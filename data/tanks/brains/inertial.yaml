kind: fsm
game: tanks
about: A machine that is slow to change its mind, so that a passing pillar does not make it dither.
initial: hunt
states:
  hunt:
    do: [chase, lead]
    latency: 0.2                      # seconds for which a way out must hold
    transitions:
      - {to: attack, when: visible and distance < 19}
  attack:
    do: [circle, lead, fire]
    latency: 0.8
    transitions:
      - {to: hunt, when: not visible or distance >= 19}
      - {to: back_off, when: distance < 8}
  back_off:
    do: [retreat, lead, fire]
    latency: 0.4
    transitions:
      - {to: attack, when: distance >= 8}
