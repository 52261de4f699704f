# A neural network that every person of the crowd runs. This file says what it sees and how it learns. Train it by
#   mindfield train evacuation --spec FILE --imitate least_crowded
#   mindfield train evacuation --spec FILE --map puzzles/long_way
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: evacuation
about: My first crowd of networks.

inputs: [alarm, exit_distance, queue, time_saved, density, speed, fire_distance, trapped, outside, character]
outputs:                        # each picks one of its options, or none; `skills` would add the formations
  - {skills: [work, nearest_exit, quickest_exit]}
  - {skills: [hurry]}           # To try: add `push`. Each person gains by it, but see how many are hurt when all do.
decision_period: 5              # it keeps to a choice for a second, so that it can tell what came of it

network_settings:
  hidden_units: [32, 32]        # a width for each layer

hyperparameters:
  batch_size: 512               # decisions in one step of gradient descent
  buffer_size: 8000             # decisions played between updates
  num_epoch: 3                  # passes over them
  beta: 0.003                   # the bonus for exploring
  lambd: 0.8

reward_signals:
  extrinsic:
    gamma: 0.9                  # what a reward one decision later is worth
    # table: {hurt: 0}          # changes to the `rewards` in rules.yaml
