# A goal hierarchy for the ally. At each decision it pursues the first top goal that is wanted.
#   A goal with `plans` takes the first plan whose `when` holds, and works through its steps.
#   A goal with `do` uses those skills `until` a condition holds, or for so many `seconds`.
kind: goals
game: squad
about: My first goal hierarchy.
traits: {role: ally}                  # the seat that Set up offers it for: player, ally or enemy

top:
  - {goal: revive, wanted: partner_down}      # a condition: senses, numbers, and, or, not
  - {goal: eliminate_enemies, wanted: enemy_known}
otherwise: rejoin                     # when no top goal is wanted

goals:
  eliminate_enemies:
    plans:
      - {when: ammo == 0, steps: [fetch_ammo, hunt]}
      - {steps: [hunt]}
  fetch_ammo: {do: [fetch_ammo], until: ammo > 0}
  hunt: {do: [hunt, shoot], seconds: 3}
  revive: {do: [revive]}
  rejoin: {do: [join_partner]}

# To try: a top goal to `fetch_energy`, wanted while `weak`, with `keep: energy < 80`.
