kind: fsm
game: evacuation
about: Weighs each exit's queue against the walk to it, and turns to another when that saves time.

initial: working
states:
  working:
    do: [work]
    transitions:
      - {to: leaving, when: alarm}
  leaving:
    do: [nearest_exit]
    transitions:
      - {to: outside, when: outside}
      - {to: diverting, when: time_saved > 4 + queue / 8}   # the longer the wait, the less sure the gain
  diverting:
    do: [quickest_exit]
    transitions:
      - {to: outside, when: outside}
  outside: {}
