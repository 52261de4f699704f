kind: goals
game: squad
about: A simulated player who means well, but fights on, aims poorly and answers a call only after five seconds.
traits: {role: player}
# It never dodges, retreats or takes cover, and it fires even when the ally is in the way.
top:
  - {goal: crawl, wanted: down}
  - {goal: help, wanted: partner_waited >= 5}
  - {goal: restock, wanted: ammo == 0}
  - {goal: heal, wanted: energy < 25 and energy_distance < 15}
otherwise: fight
goals:
  help:
    plans:
      - {when: partner_down, steps: revive}
      - {steps: come}
  crawl: {do: call_help}
  revive: {do: revive, until: not partner_down}
  come: {do: [join_partner, shoot_wildly], says: "Sorry! Coming!"}
  restock: {do: [fetch_ammo, strike]}
  heal: {do: [fetch_energy, shoot_wildly]}
  fight: {do: [hunt, shoot_wildly]}
