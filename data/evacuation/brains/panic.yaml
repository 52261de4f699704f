kind: fsm
game: evacuation
about: Runs where the others run, and shoves whoever is in the way.

initial: working
states:
  working:
    do: [work]
    transitions:
      - {to: fleeing, when: alarm}
  fleeing:
    do: [follow_crowd, push]
    transitions:
      - {to: outside, when: outside}
      - {to: bolting, when: exit_distance < 5}
  bolting:
    do: [nearest_exit, push]
    transitions:
      - {to: outside, when: outside}
      - {to: fleeing, when: exit_distance > 10}
  outside: {}
