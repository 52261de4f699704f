kind: fsm
game: tanks
about: Does nothing. Target practice.
initial: idle
states:
  idle:
    do: []
