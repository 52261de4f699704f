kind: neural
game: tanks
inputs: [distance, visible, lead_clear, lead_error, lead_distance, reloaded, incoming_damage, enemy_speed]
outputs:
  - {skills: [chase, retreat, circle, dodge]}
  - {skills: [lead, lead+fire]}
network_settings: {hidden_units: [32, 32]}
hyperparameters: {buffer_size: 10000, batch_size: 512, learning_rate: 0.005}
