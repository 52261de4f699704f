kind: rules
game: tanks
about: For training. The textbook rewards, which are known to breed a parked gun turret.
rewards:
  win: 500
  loss: -500
  damage_dealt: 1
  damage_taken: -1
  shot: -0.5
  second: -5            # 0.1 for each of 50 physics steps
