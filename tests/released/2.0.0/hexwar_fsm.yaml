# A state machine. It is asked for one move at a time, for one region at a time:
#   1. it takes the first of its state's transitions whose condition holds, and then
#   2. uses the skill that its state lists under `do`.
# With no move to make, play goes on to the next region.
kind: fsm
game: hexwar
about: My first state machine.

initial: rest
any:                                  # tried first, from every state
  - {to: grow, when: can_expand}
  - {to: hire, when: can_recruit and balance >= 2}
states:
  grow:
    do: [expand]
    transitions:
      - {to: rest, when: not can_expand}
  hire:
    do: [recruit]
    transitions:
      - {to: rest, when: true}
  rest:
    do: [save]

# To try: soldiers cannot take guarded land, so add a state that will `upgrade` one, and one to `attack`.
