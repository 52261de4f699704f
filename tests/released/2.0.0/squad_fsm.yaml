# A state machine for the ally. It is in one state at a time, and at each decision it
#   1. takes the first of that state's transitions whose condition holds, and then
#   2. uses the skills that its state lists under `do`.
kind: fsm
game: squad
about: My first state machine.
traits: {role: ally}                  # the seat that Set up offers it for: player, ally or enemy

initial: follow
states:
  follow:
    do: [join_partner]
    transitions:
      - {to: fight, when: enemy_known}         # a condition: senses, numbers, and, or, not
  fight:
    do: [hunt, shoot]
    transitions:
      - {to: follow, when: not enemy_known}

# To try: add a state that will `revive` while `partner_down`, and one to `fetch_ammo` while `ammo == 0`.
