# A neural network that drives every tank of a team. This file says what it sees and how it learns. Train it by
#   mindfield train flags --spec FILE --against rush
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: flags
about: My first team of networks.

# inputs: [carrying, defence_rank, our_flag_home, visible, incoming]      # by default, every sense
outputs:                        # each picks one of its options, or none; `skills` would offer every skill
  - {skills: [fetch_flag, flank_left, flank_right, go_home, intercept, guard, dodge]}
  - {name: weapon, skills: [lead, lead+fire]}
decision_period: 10             # it keeps to a choice for a second, so that it can tell what came of it

network_settings:
  hidden_units: [64, 64]        # a width for each layer

hyperparameters:
  batch_size: 512               # decisions in one step of gradient descent
  buffer_size: 4000             # decisions played between updates
  num_epoch: 3                  # passes over them

reward_signals:
  extrinsic:
    gamma: 0.97                 # what a reward one decision later is worth
    table: {pickup: 1, capture: 2}      # changes to the `rewards` in rules.yaml, with which it settles for a draw
