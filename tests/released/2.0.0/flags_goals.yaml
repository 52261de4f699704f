# A goal hierarchy for capture the flag. Every tank of your team pursues the first top goal that it wants.
#   A goal with `plans` takes the first plan whose `when` holds, and works through its steps.
#   A goal with `do` uses those skills `until` a condition holds, or for so many `seconds`.
kind: goals
game: flags
about: My first team.

top:
  - {goal: defend, wanted: number == 3 and not carrying}        # a role: only the third tank wants this
  - {goal: capture, wanted: true}

goals:
  capture:
    plans:
      - {steps: [steal, carry]}
  steal: {do: [fetch_flag, aim, fire], until: carrying}
  carry: {do: [go_home, aim, fire], until: not carrying}
  defend: {do: [guard, aim, fire]}

# To try: a top goal to `intercept` while `our_flag_stolen`. Choose the defender by `defence_rank == 1`.
