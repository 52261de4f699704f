kind: fsm
game: flags
about: Does nothing. Target practice.
initial: idle
states:
  idle:
    do: []
