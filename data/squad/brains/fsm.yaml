kind: fsm
game: squad
about: An ally with no feelings, as a state machine. Emergencies interrupt the mission, which then resumes.
traits: {role: ally}
initial: mission
any:
  - {to: crawl, push: true, when: down}
  - {to: call, push: true, when: needs_help}
  - {to: flee, push: true, when: danger >= 1.4}
  - {to: rescue, push: true, when: partner_down and not (enemy_visible and enemy_distance < 11)}
  - {to: heal, push: true, when: weak and energy_distance < 40}
  - {to: restock, push: true, when: ammo == 0}
states:
  mission:
    do: [shoot]
    initial: search
    states:
      search:
        do: [hunt]
        transitions:
          - {to: fight, when: enemy_visible and enemy_distance < 15}
          - {to: rejoin, when: partner_calling and partner_distance > 6 or not enemy_known and partner_distance > 20}
      fight:
        do: [dodge]
        transitions:
          - {to: brawl, when: enemy_visible and enemy_distance < 3.2}
          - {to: shelter, when: cover_distance < 5}
          - {to: search, when: not enemy_visible or enemy_distance > 18}
      shelter:
        do: [take_cover]
        transitions:
          - {to: brawl, when: enemy_visible and enemy_distance < 3.2}
          - {to: search, when: not enemy_visible or enemy_distance > 22}
      brawl:
        do: [charge, strike]
        transitions:
          - {to: fight, when: enemy_distance > 3.5 or not enemy_visible}
      rejoin:
        do: [join_partner]
        transitions:
          - {to: search, when: partner_distance < 6}
  restock:
    priority: 1
    do: [fetch_ammo, strike]
    transitions: [{pop: true, when: ammo > 0}]
  heal:
    priority: 2
    do: [fetch_energy, shoot]
    transitions: [{pop: true, when: not weak or energy_distance > 50}]
  rescue:
    priority: 3
    do: [revive, shoot]
    transitions: [{pop: true, when: not partner_down}]
  flee:
    priority: 4
    do: [escape, shoot]
    transitions: [{pop: true, when: danger < 0.8}]
  call:
    priority: 5
    do: [dodge, shoot, call_help]
    transitions: [{pop: true, when: not needs_help}]
  crawl:
    priority: 6
    do: [join_partner, call_help]
    transitions: [{pop: true, when: not down}]
