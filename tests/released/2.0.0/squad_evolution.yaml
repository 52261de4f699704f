# A neural network that is evolved: children with slightly different weights play, and the best are kept. Train it by
#   mindfield train squad --method evolution --spec FILE --against gang
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: squad
about: My first evolved network.
traits: {role: ally}

# The fewer weights there are, the sooner evolution finds good ones. So this network is small.
inputs: [energy, ammo, enemy_visible, danger, partner_distance, partner_down]
outputs:                        # it picks one of these, or none
  - {name: action, skills: [hunt+shoot, take_cover+shoot, fetch_ammo+shoot, fetch_energy+shoot, revive+shoot]}
decision_period: 5              # it chooses twice a second
network_settings:
  hidden_units: [12]

evolution:
  population: 32                # the children in a generation
  rounds: 1                     # for each child; its fitness is its mean reward
  mutation: 0.3                 # the size of the noise that is added to each weight
  survivors: 0.25               # the share of the children whose average is the next parent
