# A neural network that is evolved: children with slightly different weights play, and the best are kept. Train it by
#   mindfield train flags --method evolution --spec FILE --against rush
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: flags
about: My first evolved network.

# The fewer weights there are, the sooner evolution finds good ones. So this network is small.
inputs: [carrying, our_flag_home, number, incoming_damage, lead_clear, mate_in_line]
outputs:                        # each picks one of its options, or none
  - {skills: [fetch_flag, flank_left, go_home, intercept, dodge]}
  - {name: weapon, skills: [lead, lead+fire]}
decision_period: 5              # it chooses twice a second
network_settings:
  hidden_units: [8]

evolution:
  population: 48                # the children in a generation
  rounds: 1                     # for each child; its fitness is its mean reward
  mutation: 0.3                 # the size of the noise that is added to each weight

reward_signals:
  extrinsic:
    table: {pickup: 1, capture: 2}      # with the usual rewards, it settles for a draw

# To try: add `threat_distance` as an input, and `escort` as a skill.
