kind: goals
game: squad
about: A simulated player who fights and calls for help, but never gives any.
like: stoic
traits: {role: player}
top:
  - {goal: survive, wanted: weak}
  - {goal: eliminate_enemies, wanted: true}
goals:
  # The two ways in which a fight would take it to its partner.
  fight_towards_partner: {needs: false}
  rejoin: {needs: false}
