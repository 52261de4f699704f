# A Q-table: it learns, by trying, how good each action is in each state. All your tanks share it. Train it by
#   mindfield train flags --spec FILE --against rush
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: flags
about: My first Q-table.

# Each sense is cut into bins at these numbers, and a state is one bin of each: 2 × 2 × 3 = 12 states.
inputs:
  carrying: [0.5]               # no or yes
  our_flag_home: [0.5]
  number: [1.5, 2.5]            # the tank's number in its team, so that each can learn its own role

actions:                        # it takes one of these at each decision
  - fetch_flag+lead+fire
  - flank_left+lead+fire
  - go_home+lead+fire
  - guard+lead+fire
decision_period: 30             # it keeps to an action for three seconds, since a raid takes long

gamma: 0.9                      # what a reward one decision later is worth
lambd: 0.9                      # a capture comes long after it began, so a reward also reaches earlier decisions
exploration: {from: 0.3, to: 0.02}      # the chance of a random action, over the run
buffer_size: 2000               # decisions played between updates
rewards: {pickup: 1, capture: 2}        # with the usual rewards, it settles for a draw

# To try: add `intercept+lead+fire` as an action, and train it against `fsm`.
