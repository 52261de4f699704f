kind: neural
game: tanks
inputs: [distance]
network_settings: {hidden_units: [2]}
evolution: {population: 16}
