# Utility AI for the ally. At each decision every option gets a score, and the best one uses its skills.
#   The score is the option's weight, times the response of each consideration.
#   A response is 0 where the input is at `from`, and 1 where it is at `to`.
kind: utility
game: squad
about: My first utility brain.
traits: {role: ally}                  # the seat that Set up offers it for: player, ally or enemy
inertia: 0.2                          # the option that it already has counts a fifth more

options:
  follow:
    do: [join_partner]
    weight: 0.2                       # with nothing to consider, this is its score
  fight:
    do: [hunt, shoot]
    when: enemy_known                 # a condition; while it is false, the score is 0
    weight: 0.5
  heal:
    do: [fetch_energy, shoot]
    considerations:
      - {input: energy, from: 90, to: 20, curve: smoothstep}   # or linear, quadratic, square_root, bell
      - {input: energy_distance, from: 50, to: 10}
  revive:
    do: [revive]                      # it scores 0 unless its partner is down

# To try: an option to `fetch_ammo`, which considers `ammo`, and one to `take_cover`, which considers `danger`.
