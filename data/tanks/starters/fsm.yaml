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
      - {to: attack, when: distance <= 12}     # a condition: senses, numbers, and, or, not
  attack:
    do: [aim, fire]                            # with no skill for the drive, the tank stands still
    transitions:
      - {to: approach, when: distance > 12}

# To try: it fires at walls, so ask whether the enemy is `visible`. It is easy to hit, so let it `circle`.
