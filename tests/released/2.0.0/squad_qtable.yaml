# A Q-table: it learns, by trying, how good each action is in each state. Train it by
#   mindfield train squad --spec FILE --against gang
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: squad
about: My first Q-table.
traits: {role: ally}

# Each sense is cut into bins at these numbers, and a state is one bin of each: 3 × 2 × 2 × 2 = 24 states.
inputs:
  energy: [30, 70]              # under 30, from 30 to 70, and more
  ammo: [1]
  enemy_visible: [0.5]          # no or yes
  partner_down: [0.5]

actions:                        # it takes one of these at each decision
  - hunt+shoot
  - take_cover+shoot
  - fetch_ammo+shoot
  - fetch_energy+shoot
  - revive+shoot
  - dodge+shoot
decision_period: 5              # it keeps to an action for half a second, so that it can tell what came of it

# method: sarsa
learning_rate: 0.3              # how far a value moves towards its target
gamma: 0.9                      # what a reward one decision later is worth
lambd: 0.7                      # a reward also reaches earlier decisions
exploration: {from: 0.3, to: 0.05}      # the chance of a random action, over the run
buffer_size: 5000               # decisions played between updates
