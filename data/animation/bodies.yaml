kind: bodies
about: The skeletons of the characters and creatures. All of them play the clips of moves.yaml.
# Metres, and degrees clockwise from straight ahead. "far" is the side away from the viewer.

builds:
  biped:
    feet: [shin, far_shin]
    pointer: weapon
    bones:
      hips: {}
      spine: {parent: hips, length: 0.85, angle: -90, aims: 0.12}
      head: {parent: spine, length: 0.68, angle: -90, aims: 0.1}
      thigh: {parent: hips, length: 0.45, angle: 90, offset: [-0.2, 0]}
      shin: {parent: thigh, length: 0.45, angle: 90}
      far_thigh: {parent: hips, length: 0.45, angle: 90, offset: [0.2, 0]}
      far_shin: {parent: far_thigh, length: 0.45, angle: 90}
      arm: {parent: spine, length: 0.42, angle: 90, offset: [-0.42, 0.24]}
      forearm: {parent: arm, length: 0.4, angle: 90}
      weapon_arm: {parent: spine, length: 0.34, angle: 60, offset: [0.44, 0.24], aims: 0.88}
      weapon_forearm: {parent: weapon_arm, length: 0.3, angle: 0}
      weapon: {parent: weapon_forearm, length: 1.15, angle: 0}
  quadruped:
    feet: [shin, far_shin, paw, far_paw]
    pointer: head
    aim_limit: 38
    bones:
      hips: {plays: {hips: 2}}          # twice a biped's fall puts it on its back, legs in the air
      loins: {parent: hips, length: 0.7, angle: 180}
      spine: {parent: hips, length: 0.7, angle: 0, plays: {spine: 0.25}}
      neck: {parent: spine, length: 0.5, angle: -40, plays: {head: -0.5}, aims: 0.5}
      head: {parent: neck, length: 0.9, angle: 0, plays: {}, aims: 0.5}
      jaw: {parent: head, length: 0.7, angle: 4, offset: [-0.75, 0.2]}
      tail: {parent: loins, length: 1, angle: 170, offset: [-0.2, -0.2], plays: {arm: 0.4}}
      thigh: {parent: loins, length: 0.55, angle: 100}
      shin: {parent: thigh, length: 0.55, angle: 85, plays: {shin: 0.7}}
      far_thigh: {parent: loins, length: 0.55, angle: 100, offset: [0.2, 0]}
      far_shin: {parent: far_thigh, length: 0.55, angle: 85, plays: {far_shin: 0.7}}
      # A trot: each foreleg moves with the opposite hind leg.
      foreleg: {parent: spine, length: 0.55, angle: 90, offset: [-0.15, 0], plays: {far_thigh: 1}}
      paw: {parent: foreleg, length: 0.55, angle: 90, plays: {far_shin: 0.8}}
      far_foreleg: {parent: spine, length: 0.55, angle: 90, offset: [0.05, 0], plays: {thigh: 1}}
      far_paw: {parent: far_foreleg, length: 0.55, angle: 90, plays: {shin: 0.8}}

# A body is a build with other lengths; a length also goes for the bone's far twin. `girth` widens its shoulders
# and hips. It is drawn at this size when the rules give it this `radius`.
bodies:
  player: {build: biped, radius: 0.95}
  ally: {build: biped, radius: 0.95, lengths: {spine: 0.78, thigh: 0.42, shin: 0.42}}
  brute:
    build: biped
    radius: 1.3
    girth: 2
    lengths: {spine: 1.6, head: 0.35, thigh: 0.42, shin: 0.45, arm: 0.7, forearm: 0.6, weapon: 1.2}
  gunner: {build: biped, radius: 1, girth: 1.2, lengths: {spine: 1, head: 0.55, thigh: 0.5, shin: 0.5, weapon: 1.3}}
  sniper:
    build: biped
    radius: 0.9
    girth: 0.8
    lengths: {spine: 0.8, head: 0.5, thigh: 0.72, shin: 0.72, arm: 0.5, forearm: 0.5, weapon: 2}
  scout:
    build: biped
    radius: 0.75
    girth: 0.75
    lengths: {spine: 0.55, head: 0.5, thigh: 0.34, shin: 0.36, arm: 0.28, forearm: 0.28, weapon: 0.8}
  overseer:
    build: biped
    radius: 1.4
    girth: 3
    lengths:
      {spine: 2.2, head: 0.6, thigh: 0.75, shin: 0.75, arm: 1.1, forearm: 1,
       weapon_arm: 0.8, weapon_forearm: 0.6, weapon: 2}
  wolf: {build: quadruped, radius: 0.8}
  boar:
    build: quadruped
    radius: 1.15
    girth: 1.1
    lengths: {neck: 0.25, head: 1.1, tail: 0.5, thigh: 0.6, shin: 0.45, foreleg: 0.6, paw: 0.45}
  spitter:
    build: quadruped
    radius: 0.85
    lengths: {loins: 0.6, spine: 0.6, neck: 0.6, tail: 1.6, thigh: 0.36, shin: 0.34, foreleg: 0.36, paw: 0.34}
  warden:
    build: biped
    radius: 1.4
    girth: 3.2
    lengths:
      {spine: 2.7, head: 0.3, thigh: 0.85, shin: 0.85, arm: 1.4, forearm: 1.3,
       weapon_arm: 1.2, weapon_forearm: 1, weapon: 0.9}
