# A neural network. This file says what it sees, what it may do and how it learns. Train it by
#   mindfield train hexwar --spec FILE --imitate balanced
#   mindfield train hexwar --spec FILE --against balanced
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: hexwar
about: My first network.

inputs:                         # every sense but the two of influence, which are slow
  [money, income, balance, size, trees, units, towers, ready, strength, upgrade_upkeep, front, unguarded, tower_cover,
   threat, odds, open_land, weakest_defence, prize_defence, regions, territory, turn,
   can_expand, can_attack, can_recruit, can_upgrade, can_merge, can_fortify, can_clear, can_guard]
outputs:                        # it picks one of these, or none
  - skills: [expand, attack, recruit, upgrade, merge, fortify, clear, guard, save]
    needs:                      # A skill with no move to make would end the region's turn, so it is never picked.
      {expand: can_expand, attack: can_attack, recruit: can_recruit, upgrade: can_upgrade,
       merge: can_merge, fortify: can_fortify, clear: can_clear, guard: can_guard}

network_settings:
  hidden_units: [64, 64]        # a width for each layer
  # memory: {memory_size: 128, sequence_length: 32}      # an LSTM

# A move takes long to play, so it learns as much as it can from each one.
hyperparameters:
  learning_rate: 0.0015
  batch_size: 512               # decisions in one step of gradient descent
  buffer_size: 5000             # decisions played between updates
  num_epoch: 4                  # passes over them
  beta: 0.02                    # the bonus for exploring
  lambd: 0.85

reward_signals:
  extrinsic:
    gamma: 0.98                 # what a reward one decision later is worth
    # table: {land: 0}          # changes to the `rewards` in rules.yaml
  # curiosity: {strength: 0.2}  # a reward for whatever surprises it
