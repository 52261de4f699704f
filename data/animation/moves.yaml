kind: moves
about: One set of clips for every character and creature, and the machine that chooses among them.
# Tracks are degrees, clockwise, for a body that faces right: a thigh or an arm swings forward below 0, and a
# spine leans forward above it. `lift` and `shift` move the whole body, in leg lengths. `aim` is how much the
# upper body follows its target, and `swing` takes the weapon off that line. See docs/animation.md.

cues: [down, struck, hurt, reviving, cheering, calling]
gait: {idle: 0, walk: 3, run: 7}        # leg lengths a second

from_any:
  - {to: down, when: down}
states:
  move:
    transitions:
      - {to: strike, when: struck}
      - {to: hit, when: hurt}
      - {to: revive, when: reviving}
      - {to: victory, when: cheering}
      - {to: call, when: calling}
  strike: {clip: strike, fade: 0.03, transitions: [{to: move, when: finished}]}
  hit: {clip: hit, fade: 0.03, transitions: [{to: strike, when: struck}, {to: move, when: finished}]}
  down: {clip: down, fade: 0.08, transitions: [{to: rise, when: not down}]}
  rise: {clip: rise, transitions: [{to: move, when: finished}]}
  revive: {clip: revive, transitions: [{to: move, when: not reviving}]}
  victory: {clip: victory, transitions: [{to: move, when: not cheering}]}
  call: {clip: call, transitions: [{to: move, when: not calling or struck or hurt or reviving or cheering}]}

clips:
  idle:
    seconds: 2.4
    loop: true
    tracks:
      aim: [1]
      spine: [0, 3]
      head: [0, -4]
      thigh: [8, 0]
      shin: [0, 16]
      far_thigh: [-8, -16]
      far_shin: [4, 20]
      arm: [14, 8]
      forearm: [-18, -26]
  walk:
    seconds: 0.7
    loop: true
    tracks:
      aim: [1]
      spine: [4, 6, 4, 6]
      head: [-3, -5, -3, -5]
      thigh: [-32, -18, 0, 16, 28, 8, -20, -36]
      shin: [4, 10, 4, 4, 16, 52, 58, 24]
      far_thigh: [28, 8, -20, -36, -32, -18, 0, 16]
      far_shin: [16, 52, 58, 24, 4, 10, 4, 4]
      arm: [32, 6, -22, 6]
      forearm: [-14, -20, -36, -20]
  run:
    seconds: 0.5
    loop: true
    tracks:
      aim: [1]
      lift: [0.1, 0, 0.04, 0.24, 0.1, 0, 0.04, 0.24]
      spine: [13, 17, 13, 17]
      head: [-9, -13, -9, -13]
      thigh: [-48, -22, 14, 42, 40, -4, -52, -68]
      shin: [14, 34, 18, 16, 72, 112, 96, 44]
      far_thigh: [40, -4, -52, -68, -48, -22, 14, 42]
      far_shin: [72, 112, 96, 44, 14, 34, 18, 16]
      arm: [66, 18, -40, 18]
      forearm: [-60, -76, -90, -76]

  strike:
    seconds: 0.28
    tracks:
      swing: [-85, -10, 60, 40, 0]
      shift: [0, 0.5, 0.6, 0.3, 0]
      spine: [-12, 14, 26, 14, 4]
      arm: [-30, 40, 80, 50, 20]
      jaw: [42, 34, 0, 0, 0]
  hit:
    seconds: 0.2
    tracks:
      shift: [-0.22, -0.14, 0]
      spine: [-20, -12, 0]
      head: [-16, -6, 0]
      arm: [75, 50, 15]
      jaw: [28, 16, 0]
  down:
    seconds: 0.42
    tracks:
      aim: [0]
      hips: [-15, -55, -90, -82, -88]
      lift: [0.1, 0.5, 0.3, 0.42, 0.34]
      shift: [0, 0.35, 0.7, 0.75, 0.75]
      spine: [-10, 6, 4]
      head: [-10, 20, 44]
      thigh: [-20, -50, -4]
      shin: [20, 30, 8]
      far_thigh: [-10, -70, -42]
      far_shin: [10, 50, 70]
      arm: [60, -60, 30]
      forearm: [-20]
      weapon_arm: [-40, -30, 70]
      jaw: [20]
  rise:
    seconds: 0.36
    tracks:
      aim: [0, 0.5, 1]
      hips: [-60, -10, 0, 0]
      lift: [0.2, 0, 0.3, 0]
      spine: [30, 34, 0, 0]
      thigh: [-60, -80, -10, 0]
      shin: [100, 120, 20, 0]
      far_thigh: [-70, -90, -20, 0]
      far_shin: [90, 110, 30, 0]
  revive:                               # kneeling over the partner, pressing on its chest
    seconds: 0.36
    loop: true
    tracks:
      aim: [0]
      lift: [0]
      spine: [20, 36]
      head: [-6, -14]
      thigh: [4]
      shin: [88]
      far_thigh: [-84]
      far_shin: [92]
      arm: [-86, -76]
      forearm: [-24, 0]
      weapon_arm: [10, 4]
  victory:
    seconds: 0.4
    loop: true
    tracks:
      aim: [0]
      lift: [0, 0.7, 0.95, 0.7]
      spine: [6, -6, -8, -6]
      head: [0, -8, -10, -8]
      thigh: [-30, 16, 24, 10]
      shin: [60, 30, 70, 20]
      far_thigh: [-44, -24, -46, -20]
      far_shin: [64, 30, 80, 20]
      arm: [80, 124, 132, 124]
      forearm: [50, 20, 10, 20]
      weapon_arm: [-30, -56, -62, -56]
  call:                                 # a wave with the free arm
    seconds: 0.4
    loop: true
    tracks:
      arm: [84, 100]
      forearm: [10, 56]
      jaw: [10, 34]

  # Postures are added to whatever else the body is doing.
  crouch:                               # behind sandbags, or in tall grass
    seconds: 1
    tracks: {spine: [10], head: [-10], thigh: [-46], shin: [74], far_thigh: [-42], far_shin: [70]}
  windup:                               # rearing back and pawing the ground, before an attack
    seconds: 0.24
    loop: true
    tracks: {shift: [-0.2], spine: [-12], jaw: [30], arm: [50], far_thigh: [-36, 20], far_shin: [50, 0]}
  howl:
    seconds: 1
    tracks: {swing: [-80], spine: [-12]}

  # One for each expression.
  joy:                                  # it cannot keep still
    seconds: 0.46
    loop: true
    tracks: {lift: [0, 0.2, 0.28, 0.2], spine: [-5], head: [-7, 0, 5, 0], arm: [40, 62, 70, 62], forearm: [40]}
  hope:                                 # on tiptoe, chin up
    seconds: 1.2
    loop: true
    tracks: {lift: [0.02, 0.1], spine: [3], head: [-14], forearm: [-80]}
  relief:                               # a long breath out
    seconds: 2.2
    loop: true
    tracks: {spine: [-9, 8], head: [-10, 6], arm: [10, -6]}
  pride:                                # chest out, hand on hip
    seconds: 1.6
    loop: true
    tracks: {spine: [-10, -13], head: [-2], arm: [44], forearm: [-66]}
  fondness:                             # swaying, hand on heart
    seconds: 1.3
    loop: true
    tracks: {spine: [-6, 6], head: [-9, 9], arm: [-20], forearm: [-96]}
  contempt:                             # leaning away, nose in the air, one foot tapping
    seconds: 0.5
    loop: true
    tracks: {spine: [-13], head: [-5], arm: [50], forearm: [-78], far_thigh: [-12, -34], far_shin: [0, 18]}
  anger:                                # head down, shaking a fist, stamping
    seconds: 0.3
    loop: true
    tracks: {spine: [14], head: [-4, 0], arm: [74, 90], forearm: [92, 70], far_thigh: [-6, -40], far_shin: [6, 50]}
  fear:                                 # crouched and trembling
    seconds: 0.1
    loop: true
    tracks:
      {shift: [-0.05, 0.05], spine: [14], head: [-12, -8], arm: [-50], forearm: [-104],
       thigh: [-40], shin: [66], far_thigh: [-36], far_shin: [62]}
  sorrow:                               # slumped
    seconds: 2.6
    loop: true
    tracks: {spine: [16, 20], head: [6, 10], arm: [-30], forearm: [18], thigh: [-12], shin: [20], far_shin: [14]}
  shame:                                # head bowed, rubbing its neck
    seconds: 0.7
    loop: true
    tracks: {spine: [8], head: [16], arm: [104], forearm: [112, 128]}
