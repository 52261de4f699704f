# A Q-table: it learns, by trying, how good each action is in each state. All your tanks share it. Train it by
#   mindfield train flags --spec FILE --against rush
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: flags
about: My first Q-table.

# Each sense is cut into bins at these numbers, and a state is one bin of each: 2 × 2 × 2 × 2 = 16 states.
inputs:
  carrying: [0.5]               # no or yes
  our_flag_home: [0.5]
  defence_rank: [1.5]           # the nearest to our flag, or not
  lead_clear: [0.5]

actions:                        # it takes one of these at each decision
  - fetch_flag+lead
  - fetch_flag+lead+fire
  - go_home+lead+fire
  - intercept+lead+fire
  - guard+lead+fire
decision_period: 5              # it keeps to an action for half a second, so that it can tell what came of it

gamma: 0.95                     # what a reward one decision later is worth
lambd: 0.9                      # a capture comes long after it began, so a reward also reaches earlier decisions
buffer_size: 5000               # decisions played between updates

# To try: add `incoming_damage` as an input, and `dodge+lead` as an action.
