# A state machine. The tank is in one state at a time, and ten times a second it
#   1. takes the first of that state's transitions whose condition holds, and then
#   2. uses the skills that its state lists under `do`.
kind: fsm
game: tanks
about: My first state machine.

initial: approach
states:
  approach:
    do: [chase]
    transitions:
      - {to: attack, when: distance <= 6}      # a condition: senses, numbers, and, or, not
  attack:
    do: [aim, fire]                            # with no skill for the drive, the tank stands still
    transitions:
      - {to: approach, when: distance > 6}

# To try: it is shot all the way in, so attack sooner, if the enemy is `visible`. Then let it `circle`.
