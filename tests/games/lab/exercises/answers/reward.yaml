kind: rules
game: tanks
rewards: {win: 2, loss: -1, damage_dealt: 0.02, damage_taken: -0.02, shot: -0.25, second: -0.01}
