# A neural network. This file says what it sees, what it may do and how it learns. Train it by
#   mindfield train squad --spec FILE --imitate fsm
#   mindfield train squad --spec FILE --against gang
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: squad
about: My first network.

inputs:                         # without this, every sense
  [energy, ammo, weak, down, in_cover, enemies_left, enemy_known, enemy_visible, enemy_distance, danger,
   cover_distance, ammo_distance, energy_distance, partner_distance, partner_energy, partner_calling, partner_down,
   needs_help, clock]
outputs:                        # each picks one of its options, or none; `skills` would offer every skill
  - skills: [hunt, charge, take_cover, dodge, escape, fetch_ammo, fetch_energy, join_partner, revive]
    needs: {revive: partner_down}       # while that sense is 0, it is never picked
  - skills: [shoot, strike]
  - skills: [call_help]
decision_period: 5              # it keeps to a choice for half a second, so that it can tell what came of it

network_settings:
  hidden_units: [64, 64]        # a width for each layer

hyperparameters:
  learning_rate: 0.002
  batch_size: 512               # decisions in one step of gradient descent
  buffer_size: 6000             # decisions played between updates
  num_epoch: 4                  # passes over them
  beta: 0.005                   # the bonus for exploring
  lambd: 0.85

reward_signals:
  extrinsic:
    gamma: 0.97                 # what a reward one decision later is worth
    # table: {revival: 5}       # changes to the `rewards` in rules.yaml
  # curiosity: {strength: 0.2}  # a reward for whatever surprises it

traits: {role: ally}
