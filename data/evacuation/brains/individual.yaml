kind: fsm
game: evacuation
about: Acts on its personality. Conformists follow the crowd, the timid hurry, and the impatient try another exit or shove.

initial: working
states:
  working:
    do: [work]
    transitions:
      - {to: hurrying, when: alarm and boldness < 0.15}
      - {to: leaving, when: alarm}
  leaving:
    do: [nearest_exit]                # of those that it knows
    transitions:
      - {to: outside, when: outside}
      - {to: shoving, when: waited > 20 * patience and boldness > 0.9}
      - {to: diverting, when: waited > 20 * patience and time_saved > 4}
      - {to: following, when: conformity > 0.7 and density > 0 and exit_distance > 5}
  hurrying:
    do: [nearest_exit, hurry]
    transitions:
      - {to: outside, when: outside}
  following:
    do: [follow_crowd]
    transitions:
      - {to: leaving, when: density == 0 or exit_distance < 4}
  diverting:
    do: [quickest_exit]
    transitions:
      - {to: outside, when: outside}
  shoving:
    do: [nearest_exit, push]
    transitions:
      - {to: outside, when: outside}
  outside: {}
