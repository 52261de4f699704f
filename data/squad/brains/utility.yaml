kind: utility
game: squad
about: An ally with no feelings, which weighs its own needs against its partner's and the fight.
traits: {role: ally}
inertia: 0.2

options:
  search: {do: [hunt, shoot], weight: 0.2}
  rejoin:
    do: [join_partner, shoot]
    when: not enemy_known
    weight: 0.3
    considerations:
      - {input: partner_distance, from: 8, to: 25}
  duel:
    do: [dodge, shoot]
    when: enemy_visible
    weight: 0.35
    considerations:
      - {input: enemy_distance, from: 20, to: 12}
  shelter:
    do: [take_cover, shoot]
    when: enemy_visible
    weight: 0.5
    considerations:
      - {input: cover_distance, from: 10, to: 3}
      - {input: enemy_distance, from: 26, to: 16}
  restock:
    do: [fetch_ammo, shoot]
    weight: 0.6
    considerations:
      - {input: ammo, from: 15, to: 0, curve: quadratic}
  brawl:
    do: [charge, strike]
    when: enemy_visible and enemy_distance < 3.2
    weight: 0.75
  reinforce:
    do: [join_partner, shoot]
    when: partner_calling
    weight: 0.8
    considerations:
      - {input: partner_distance, from: 4, to: 8}
  heal:
    do: [fetch_energy, shoot]
    weight: 1.2
    considerations:
      - {input: energy, from: 85, to: 25, curve: smoothstep}
      - {input: energy_distance, from: 60, to: 10}
  revive:
    do: [revive, shoot]
    considerations:
      - {input: danger, from: 1.2, to: 0.3, floor: 0.3}
  flee:
    do: [escape, shoot, call_help]
    weight: 1.6
    considerations:
      - {input: danger, from: 0.8, to: 1.8, curve: quadratic}
  crawl: {do: [join_partner, call_help], when: down, weight: 3}
