# A Q-table: it learns, by trying, how good each action is in each state. Train it by
#   mindfield train hexwar --spec FILE --against balanced
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: hexwar
about: My first Q-table.

# Each sense is cut into bins at these numbers, and a state is one bin of each: 2 × 2 × 2 × 2 × 2 × 3 = 96 states.
# A skill with no move to make ends the region's turn, so the table must see which skills have one.
inputs:
  can_attack: [0.5]             # no or yes
  can_expand: [0.5]
  can_recruit: [0.5]
  can_upgrade: [0.5]
  can_merge: [0.5]
  balance: [2, 6]               # under 2, from 2 to 6, and more

actions: [attack, expand, recruit, upgrade, merge, save]      # it takes one of these at each decision

learning_rate: 0.3              # how far a value moves towards its target
gamma: 0.8                      # what a reward one decision later is worth
lambd: 0                        # above 0, a reward also reaches earlier decisions
exploration: {from: 0.3, to: 0.02}      # the chance of a random action, over the run
buffer_size: 2500               # decisions played between updates

# To try: add `can_clear` as an input, and `clear` as an action.
