# A goal hierarchy. It is asked for one move at a time, and pursues the first top goal that is wanted.
#   A goal with `plans` takes the first plan whose `when` holds, and works through its steps.
#   A goal with `do` uses that skill `until` a condition holds, and fails without what it `needs`.
kind: goals
game: hexwar
about: My first goal hierarchy.

top:
  - {goal: grow, wanted: can_expand or can_recruit and balance >= 2}   # a condition: senses, numbers, and, or, not
otherwise: save                       # when no top goal is wanted

goals:
  grow:
    plans:
      - {when: can_expand, steps: [expand]}
      - {steps: [recruit]}
  expand: {do: [expand], needs: can_expand}
  recruit: {do: [recruit], until: can_expand}
  save: {do: [save]}                  # go on to the next region

# To try: a top goal to `attack` while `can_attack and odds > 0.6`.
