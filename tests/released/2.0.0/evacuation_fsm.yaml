# A state machine, which every person runs for themselves. It is in one state at a time, and at each decision it
#   1. takes the first of that state's transitions whose condition holds, and then
#   2. uses the skills that its state lists under `do`.
kind: fsm
game: evacuation
about: My first state machine.

initial: working
states:
  working:
    do: [work]
    transitions:
      - {to: leaving, when: alarm}             # a condition: senses, numbers, and, or, not
  leaving:
    do: [nearest_exit]

# To try: a state that takes the `quickest_exit` once `time_saved > 5`, and one to `hurry` while `density < 1`.
