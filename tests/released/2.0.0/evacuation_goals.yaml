# A goal hierarchy, which every person runs for themselves. Each pursues the first top goal that is wanted.
#   A goal with `plans` takes the first plan whose `when` holds, and works through its steps.
#   A goal with `do` uses those skills `until` a condition holds, or for so many `seconds`.
kind: goals
game: evacuation
about: My first goal hierarchy.

top:
  - {goal: escape, wanted: alarm}     # a condition: senses, numbers, and, or, not
otherwise: work                       # when no top goal is wanted

goals:
  escape:
    plans:
      - {when: fire_distance < 10, steps: [run, walk]}
      - {steps: [walk]}
  run: {do: [nearest_exit, hurry], until: fire_distance > 15}
  walk: {do: [nearest_exit]}
  work: {do: [work]}

# To try: a plan that takes the `quickest_exit` when `time_saved > 4 and character < 0.4`.
