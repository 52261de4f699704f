kind: neural
game: tanks
network_settings: {hidden_units: [4]}
hyperparameters: {buffer_size: 1024}
