# In larger units, with a loss that weighs as much as a win.
kind: rules
game: tanks
rewards: {win: 15, loss: -15, damage_dealt: 0.22, damage_taken: -0.18, shot: -2.6, second: -0.1}
