# A neural network that is evolved: children with slightly different weights play, and the best are kept. Train it by
#   mindfield train tanks --method evolution --spec FILE --against orbiter
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: tanks
about: My first evolved network.

# The fewer weights there are, the sooner evolution finds good ones. So this network is small.
inputs: [distance, visible, health, enemy_health, incoming_damage, kit_distance, lead_error, lead_clear,
         reload_left, enemy_reload_left]
outputs:                        # each picks one of its options, or none
  - {skills: [chase, retreat, circle, dodge, take_cover, fetch_kit]}
  - {name: weapon, skills: [lead, lead+fire]}
network_settings:
  hidden_units: [12]

evolution:
  population: 256               # the children in a generation
  rounds: 2                     # for each child; its fitness is its mean reward
  mutation: 0.3                 # the size of the noise that is added to each weight
  survivors: 0.25               # the share of the children whose average is the next parent

# Changes to the `rewards` in rules.yaml. If losing cost more than a draw, the fittest children against a
# strong opponent would be those that hide, and they might never learn to fight.
reward_signals: {extrinsic: {table: {loss: 0, damage_taken: -0.005}}}

# To try: give it `outputs: skills`, which offers every skill, and see how much longer it needs.
