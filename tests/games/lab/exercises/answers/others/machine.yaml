# A flat machine, which leaves the fight by the `any` list.
kind: fsm
game: tanks
initial: search
any:
  - {to: search, when: distance >= 24.5 or not visible}
states:
  search:
    do: [chase, aim]
    transitions:
      - {to: run, when: distance <= 22.5}
  wait:
    do: [stop, aim, fire]
    transitions:
      - {to: run, when: time_in_state >= 1.5}
  run:
    do: [circle, aim, fire]
    transitions:
      - {to: wait, when: time_in_state >= 0.8}
