kind: goals
game: squad
about: A simulated player who fights and calls for help, but goes for supplies when the ally calls.
like: stoic
traits: {role: player}
top:
  - {goal: survive, wanted: weak}
  - {goal: slip_away, wanted: partner_calling}
  - {goal: eliminate_enemies, wanted: true}
goals:
  slip_away: {do: [fetch_ammo, shoot], says: Not my problem.}
  # The two ways in which a fight would take it to its partner.
  fight_towards_partner: {needs: false}
  rejoin: {needs: false}
