# A Q-table: it learns, by trying, how good each action is in each state. Train it by
#   mindfield train hexwar --spec FILE --against random
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: hexwar
about: My first Q-table.

# Each sense is cut into bins at these numbers, and a state is one bin of each: 2 × 2 × 2 × 5 = 40 states.
inputs:
  can_expand: [0.5]             # no or yes
  can_attack: [0.5]
  can_recruit: [0.5]
  territory: [0.3, 0.4, 0.5, 0.6]       # under 0.3, from 0.3 to 0.4, and so on

actions: [expand, attack, recruit, upgrade]      # it takes one of these at each decision

# The only reward comes at the end. With these settings, it reaches every decision of the game.
method: sarsa
lambd: 1
gamma: 0.999                    # what a reward one decision later is worth
learning_rate: 0.3              # how far a value moves towards its target
exploration: {from: 0.3, to: 0.05}      # the chance of a random action, over the run
buffer_size: 5000               # decisions played between updates

# To try: `method: qlearning` passes a reward back only as far as the last random action. See what that does.
