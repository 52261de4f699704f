kind: neural
game: tanks
inputs: [distance, bearing]
outputs:
  - {skills: [aim, lead]}
  - {control: steer}
network_settings: {hidden_units: [3, 2], memory: {memory_size: 2}}
hyperparameters: {learning_rate: 3e-4, batch_size: 64}
reward_signals:
  extrinsic: {table: {shot: -0.1}}
  curiosity: {strength: 0.1}
