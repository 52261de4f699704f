# A Q-table: it learns, by trying, how good each action is in each state. Train it by
#   mindfield train hexwar --method qlearning --spec FILE --against random
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: hexwar
about: My first Q-table.

# Each sense is cut into bins at these numbers, and a state is one bin of each: 2 × 2 × 2 × 2 × 3 = 48 states.
inputs:
  can_expand: [0.5]             # no or yes
  can_attack: [0.5]
  can_recruit: [0.5]
  can_upgrade: [0.5]
  balance: [2, 10]              # under 2, from 2 to 10, and more

actions: [expand, attack, recruit, upgrade, save]      # it takes one of these at each decision

# method: sarsa
learning_rate: 0.3              # how far a value moves towards its target
gamma: 0.99                     # what a reward one decision later is worth
lambd: 0.9                      # the reward comes late, so it also reaches earlier decisions
exploration: {from: 0.3, to: 0.05}      # the chance of a random action, over the run
buffer_size: 5000               # decisions played between updates
