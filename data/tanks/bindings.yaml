kind: bindings
game: tanks
about: What the names in GAIA's tank demo mean here.
conditions:
  DEMASIADO_CERCA: distance < 5
  tooClose: distance < 5
  DISTANCIA_OK: 5 <= distance <= 17
  shootingRange: 5 <= distance <= 17
  DISTANCIA_NO_OK: distance > 17
  tooFar: distance > 17
  isStopped: speed < 0.5
actions:
  MOVERSE: [chase]
  Move: [chase]
  DISPARAR: [aim, fire]
  APARTAR: [aim, retreat, fire]
  Aim: [aim]
  MoveBack: [retreat]
  Shoot: [fire]
  ShootNonStop: [fire]
  ActivateSpin: [spin]
  StopSpin: []
switches: [APARTAR, DISPARAR, MOVERSE]
