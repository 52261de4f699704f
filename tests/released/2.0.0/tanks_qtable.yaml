# A Q-table: it learns, by trying, how good each action is in each state. Train it by
#   mindfield train tanks --spec FILE --against orbiter
# From then on, unless you gave --out, this file plays as the trained table. Until then it acts at random.
kind: qtable
game: tanks
about: My first Q-table.

# Each sense is cut into bins at these numbers, and a state is one bin of each: 4 × 2 × 2 × 2 × 2 = 64 states.
inputs:
  distance: [8, 14, 22]         # under 8, from 8 to 14, from 14 to 22, and more
  incoming_damage: [1]
  lead_clear: [0.5]             # no or yes
  lead_error: [8]
  reloaded: [0.5]

actions:                        # it takes one of these at each decision
  - chase+lead
  - chase+lead+fire
  - circle+lead
  - circle+lead+fire
  - retreat+lead
  - retreat+lead+fire
  - dodge+lead
  - dodge+lead+fire

# method: sarsa
learning_rate: 0.3              # how far a value moves towards its target
gamma: 0.95                     # what a reward one decision later is worth
lambd: 0.9                      # a hit comes long after its shot, so a reward also reaches earlier decisions
exploration: {from: 0.3, to: 0.05}      # the chance of a random action, over the run

# Changes to the `rewards` in rules.yaml. This table cannot see anyone's health, so a win would look like luck
# to it. It learns better from the damage alone.
rewards: {win: 0, loss: 0}

# To try: set `lambd` to 0. Or add `health` and `kit_distance` as inputs, and `fetch_kit+lead` as an action.
