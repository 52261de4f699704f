kind: goals
game: squad
about: A simulated player who fights hard and puts the ally first.
like: stoic
traits: {role: player}
top:
  - goal: protect_team
    wanted: not down and (partner_down or partner_calling and partner_distance > 6)
  - goal: survive
    wanted: weak
  - goal: eliminate_enemies
    wanted: true
goals:
  back_off: {needs: false}                # only an ally backs off from the overseer
