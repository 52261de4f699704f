# Changes its speed after each of Oracle's shots, so every forecast is wrong.
kind: fsm
game: tanks
name: answer
initial: go
any:
  - {to: approach, when: not visible or distance > 36}
states:
  approach:
    do: [chase, aim]
    transitions:
      - {to: go, when: true}
  go:
    do: [circle, aim, fire]
    transitions:
      - {to: halt, when: enemy_reload_left > 0.9 and time_in_state > 0.5}
  halt:
    do: [stop, aim, fire]
    transitions:
      - {to: go, when: enemy_reload_left > 0.9 and time_in_state > 0.5}
