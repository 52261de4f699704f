kind: utility
game: tanks
about: Scores every way to drive at each decision, and takes the best. Its gun weighs each shot by itself.
inertia: 0.1

options:
  chase:
    do: [chase]
    weight: 0.3
  circle:
    do: [circle]
    when: visible
    weight: 0.5
    considerations:
      - {input: distance, from: 28, to: 18}
  retreat:
    do: [retreat]
    when: visible
    weight: 0.7
    considerations:
      - {input: distance, from: 26, to: 12, curve: smoothstep}
      - {input: time_left, from: 10, to: 30, floor: 0.3}
  hide:
    do: [take_cover]
    when: visible
    weight: 1.2
    considerations:
      - {input: reload_left, from: 0.2, to: 0.7}
      - {input: cover_distance, from: 7, to: 2}
  repair:
    do: [fetch_kit]
    weight: 1.5
    considerations:
      - {input: health, from: 100, to: 70, curve: square_root, floor: 0.4}
      - {input: kit_distance, from: 60, to: 15}
      - {input: kit_distance - enemy_kit_distance, from: 10, to: 1, curve: smoothstep}
  dodge:
    do: [dodge]
    weight: 3
    considerations:
      - {input: incoming_damage, from: 0, to: 5, curve: square_root}

  # The gun is a group of its own, so it shoots whichever way the tank drives.
  track:
    group: gun
    do: [lead]
    weight: 0.3
  shoot:
    group: gun
    do: [lead, fire]
    when: lead_clear and lead_distance > 3
    considerations:
      - {input: lead_error, from: 12, to: 3}
      - {input: lead_distance, from: 38, to: 22}
