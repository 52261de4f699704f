kind: fsm
game: evacuation
about: Two people in five weigh each exit's queue against the walk to it, and turn to another when that saves time.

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
      - {to: diverting, when: time_saved > 4 and character < 0.4}   # raise this, and more will try
  diverting:
    do: [quickest_exit]
    transitions:
      - {to: outside, when: outside}
  outside: {}
