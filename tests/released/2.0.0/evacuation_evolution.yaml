# A neural network that is evolved: children with slightly different weights play, and the best are kept. Train it by
#   mindfield train evacuation --method evolution --spec FILE --map puzzles/long_way
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: evacuation
about: My first evolved network.

# The fewer weights there are, the sooner evolution finds good ones. So this network is small.
inputs: [alarm, time_saved, density, character]
outputs:                        # each picks one of its options, or none
  - {skills: [nearest_exit, quickest_exit]}
  - {skills: [hurry]}
decision_period: 5              # it chooses once a second
network_settings:
  hidden_units: [4]

evolution:
  population: 16                # the children in a generation
  rounds: 1                     # for each child; a whole crowd runs it, and its fitness is their mean reward
  mutation: 0.5                 # the size of the noise that is added to each weight
