kind: neural
game: tanks
outputs: controls
network_settings: {hidden_units: [4]}
