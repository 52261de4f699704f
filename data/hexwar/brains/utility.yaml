kind: utility
game: hexwar
about: Scores each kind of move by the odds, the front and what the region can afford.

# An option scores 0 while its skill has no move to make.
options:
  attack:
    do: [attack]
    considerations:
      - {input: odds, from: 0.1, to: 0.5, floor: 0.7}
  expand: {do: [expand], weight: 0.8}
  clear:
    do: [clear]
    weight: 0.9
    considerations:
      - {input: trees / size, from: 0, to: 0.4, floor: 0.7}
  merge: {do: [merge], weight: 0.6}
  upgrade:
    do: [upgrade]
    weight: 0.55
    considerations:
      - {input: balance - upgrade_upkeep, from: -4, to: 0, curve: smoothstep}
  fortify:
    do: [fortify]
    weight: 0.5
    considerations:
      - {input: tower_cover, from: 2, to: 6, curve: quadratic}
  recruit:
    do: [recruit]
    when: not ready
    weight: 0.4
    considerations:
      - {input: balance, from: 1, to: 4, curve: square_root}
  guard: {do: [guard], weight: 0.15}
  save: {do: [save], weight: 0.1}
