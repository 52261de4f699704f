# A Q-table: it learns, by trying, how good each action is in each state. The whole crowd shares it. Train it by
#   mindfield train evacuation --spec FILE --map puzzles/long_way
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: evacuation
about: My first Q-table.

# Each sense is cut into bins at these numbers, and a state is one bin of each: 2 × 2 × 3 × 2 = 24 states.
inputs:
  alarm: [0.5]                  # no or yes
  outside: [0.5]
  time_saved: [1, 10]           # under 1 s, from 1 to 10 s, and more
  density: [2]

actions:                        # it takes one of these at each decision
  - work
  - nearest_exit
  - quickest_exit
  - quickest_exit+hurry
decision_period: 5              # it keeps to an action for a second, so that it can tell what came of it

gamma: 0.8                      # what a reward one decision later is worth
exploration: {from: 0.2, to: 0.01}      # the chance of a random action, over the run
buffer_size: 8000               # decisions played between updates

# To try: add `quickest_exit+push`. Each person gains by it, but see how many are hurt when all do.
