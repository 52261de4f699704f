kind: goals
game: squad
about: A simulated player who fights and calls for help, but goes for supplies when the ally calls.
like: stoic
traits: {role: player}
top:
  - {goal: keep_upgrade, wanted: choosing}
  - {goal: survive, wanted: weak}
  - {goal: slip_away, wanted: partner_calling}
  - {goal: eliminate_enemies, wanted: true}
goals:
  keep_upgrade: {do: upgrade_weapon}      # otherwise a run would give every third one to the ally
  slip_away:
    says: Not my problem.
    plans:
      # A shot at the ally's attacker would answer the call, so it fires only to save itself.
      - {when: partner_down or enemy_distance < 6, steps: fight_for_supplies}
      - {steps: go_for_supplies}
  fight_for_supplies: {do: [fetch_ammo, shoot], seconds: 0.3}
  go_for_supplies: {do: fetch_ammo}
  # The two ways in which a fight would take it to its partner.
  fight_towards_partner: {needs: false}
  rejoin: {needs: false}
  back_off: {needs: false}                # only an ally backs off from the overseer
