# A state machine for capture the flag. Every tank of your team runs its own copy. Ten times a second it
#   1. takes the first of its state's transitions whose condition holds, and then
#   2. uses the skills that its state lists under `do`.
kind: fsm
game: flags
about: My first team.

initial: attack
states:
  attack:
    do: [fetch_flag, aim, fire]
    transitions:
      - {to: carry, when: carrying}
      - {to: defend, when: number == 3}        # a role: only the third tank takes this transition
  carry:
    do: [go_home, aim, fire]
    transitions:
      - {to: attack, when: not carrying}
  defend:
    do: [guard, aim, fire]
    transitions:
      - {to: attack, when: allies == 0}

# To try: it fires at walls and at its mates, so fire only when the enemy is `visible`. Add a state that will
# `intercept` while `our_flag_stolen`. Choose the defender by `defence_rank == 1`, so that the tanks swap roles.
