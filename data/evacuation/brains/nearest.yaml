kind: fsm
game: evacuation
about: Walks to the nearest exit, however long its queue.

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
      - {to: trapped, when: trapped}
  trapped:
    do: [nearest_exit, hurry]         # with no way out, this backs away from any fire
    transitions:
      - {to: leaving, when: not trapped}
  outside: {}
