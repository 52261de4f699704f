# A neural network that is evolved: children with slightly different weights play, and the best are kept. Train it by
#   mindfield train hexwar --method evolution --spec FILE --against balanced
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: hexwar
about: My first evolved network.

# The fewer weights there are, the sooner evolution finds good ones. So this network is small.
inputs: [balance, threat, can_expand, can_attack, can_recruit, can_upgrade]
outputs:                        # it picks one of these, or none
  - skills: [expand, attack, recruit, upgrade]
    needs: {expand: can_expand, attack: can_attack, recruit: can_recruit, upgrade: can_upgrade}
network_settings:
  hidden_units: [12]

evolution:
  population: 128               # the children in a generation
  rounds: 1                     # for each child; its fitness is its mean reward
  mutation: 0.3                 # the size of the noise that is added to each weight
  survivors: 0.25               # the share of the children whose average is the next parent
