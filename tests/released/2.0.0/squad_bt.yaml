# A behaviour tree for the ally. At each decision a tick travels down from the root.
#   A fallback tries its children in order until one succeeds.
#   A sequence runs its children in order until one fails.
#   `if` succeeds or fails. A skill switches itself on for this tick, and succeeds.
kind: bt
game: squad
about: My first behaviour tree.
traits: {role: ally}                  # the seat that Set up offers it for: player, ally or enemy

tree:
  reactive_fallback:
    - revive                          # fails unless its partner is down
    - reactive_sequence:
        - if: enemy_known             # a condition: senses, numbers, and, or, not
        - hunt
        - shoot
    - join_partner

# To try: `fetch_ammo` while `ammo == 0`, and `take_cover` while `danger >= 1`.
