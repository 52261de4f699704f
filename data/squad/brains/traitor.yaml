kind: goals
game: squad
about: A simulated player who never helps, and shoots at the ally for sport.
like: stoic
traits: {role: player}
top:
  - {goal: keep_upgrade, wanted: choosing}
  - {goal: survive, wanted: weak}
  - {goal: betray, wanted: ammo > 0 and partner_energy > 60 and partner_distance < 12 and danger < 0.5}
  - {goal: eliminate_enemies, wanted: true}
goals:
  keep_upgrade: {do: upgrade_weapon}      # otherwise a run would give every third one to the ally
  betray: {do: [join_partner, shoot_partner], says: Oops.}
  fight_towards_partner: {needs: false}
  rejoin: {needs: false}
  back_off: {needs: false}                # only an ally backs off from the overseer
