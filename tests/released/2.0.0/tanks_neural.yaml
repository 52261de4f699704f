# A neural network. This file says what it sees, what it may do and how it learns. Train it by
#   mindfield train tanks --spec FILE --imitate bt
#   mindfield train tanks --spec FILE --against orbiter
# From then on, unless you gave --out, this file plays as the trained network. Until then it acts at random.
kind: neural
game: tanks
about: My first network.

# inputs: [distance, visible, incoming]      # by default, every sense
outputs: skills                 # one for each channel; or `controls`, or a list such as this:
# outputs:
#   - {skills: [chase, circle, dodge]}                  # one of these, or none
#   - {skills: [lead+fire]}
#   - {control: steer, from: -0.5, to: 0.5}             # a raw control, which overrides the skills

network_settings:
  hidden_units: [128, 128]      # a width for each layer
  # memory: {memory_size: 128, sequence_length: 32}      # an LSTM

# These are the defaults for learning by reward. Imitation has bolder ones for what you leave out.
# hyperparameters:
#   learning_rate: 0.002
#   batch_size: 1024            # decisions in one step of gradient descent
#   buffer_size: 40000          # decisions played between updates
#   num_epoch: 2
#   epsilon: 0.3                # how far one update may change a probability
#   beta: 0.01                  # the bonus for exploring
#   lambd: 0.9

reward_signals:
  extrinsic:
    gamma: 0.985                # what a reward one decision later is worth
    # table: {shot: -0.05}      # changes to the `rewards` in rules.yaml
  # curiosity: {strength: 0.2}  # a reward for whatever surprises it
