# A goal hierarchy. Ten times a second the tank pursues the first top goal that is wanted.
#   A goal with `plans` takes the first plan whose `when` holds, and works through its steps.
#   A goal with `do` uses those skills `until` a condition holds, or for so many `seconds`.
kind: goals
game: tanks
about: My first goal hierarchy.

top:
  - {goal: repair, wanted: health < 50 and kit_distance < 30}   # a condition: senses, numbers, and, or, not
  - {goal: fight, wanted: true}

goals:
  fight:
    plans:
      - {steps: [approach, attack]}
  approach: {do: [chase], until: visible and distance < 17}
  attack: {do: [aim, fire], until: not visible or distance > 20}
  repair: {do: [fetch_kit]}

# To try: a top goal to `dodge` while `incoming < 0.6`. Use `lead` in place of `aim`.
