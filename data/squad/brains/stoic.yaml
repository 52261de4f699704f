kind: goals
game: squad
about: A dependable ally with no feelings at all.
traits: {role: ally}

# The arbiter takes the first of these that is wanted. Each `rank` is a sense, which feelings may change.
top:
  - goal: survive
    rank: survive_rank
    wanted: weak or danger * (1 + 4 * fear) >= 1.4        # to an ally that can fear, danger looks greater
    keep: danger * (1 + 4 * fear) >= 1
  - goal: protect_team
    rank: protect_rank
    wanted: not down and (partner_down or partner_calling and partner_distance > 6 or not team_supplied)
    keep: not down and partner_distance > 6 and not enemy_known
  - goal: eliminate_enemies
    rank: eliminate_rank
    # With its partner down, only the fight at hand counts.
    wanted: not down and ammo > 0 and enemy_known and (not partner_down or enemy_visible and enemy_distance < 11)
otherwise: eliminate_enemies

goals:
  survive:
    plans:
      - {when: down, steps: crawl_and_call}
      - {when: needs_help and danger >= 1, steps: escape_and_call}
      - {when: needs_help, steps: call}
      - {when: overseer_energy > 0 and energy < 40 and danger >= 0.4, steps: back_off}
      - {when: danger * (1 + 4 * fear) >= 1, steps: escape}
      - {when: danger >= 0.4 and energy < 35 and cover_distance < energy_distance, steps: shelter}
      - {when: danger >= 0.4 and energy < 35, steps: fetch_energy}
      - {steps: fetch_supplies}
  protect_team:
    plans:
      - {when: partner_down, steps: revive}
      - {when: partner_calling and partner_distance > 6, steps: reinforce}
      - {when: not team_supplied, steps: [fetch_ammo, rejoin]}
      - {steps: rejoin}
  eliminate_enemies:
    plans:
      - {when: overseer_energy > 0 and energy < 40 and not partner_down, steps: back_off}
      - {when: needs_help, steps: call_and_shoot}
      - {when: enemy_visible and enemy_distance < 3.2, steps: strike}
      - {when: protect_rank > 0 and (partner_down or partner_calling and partner_distance > 6), steps: fight_towards_partner}
      - {when: ammo == 0, steps: fetch_ammo}
      - {when: enemy_visible and enemy_distance < 18 and cover_distance < 5, steps: cover_and_shoot}
      - {when: enemy_visible and enemy_distance < 15, steps: dodge_and_shoot}
      - {when: enemy_known, steps: hunt}
      - {when: partner_cheering and eliminate_rank == 1, steps: cheer}
      - {when: energy < 70 and energy_distance < 15 + 15 * outdoors, steps: fetch_energy}
      - {when: item_distance < 30, steps: collect}
      - {when: outdoors and ammo < 50 and ammo_distance < 30, steps: stock_up}
      - {when: protect_rank > 0 and partner_distance > 20 and not outdoors, steps: rejoin}
      - {steps: search}
  back_off:             # from a run's last enemy, however bold it feels
    says: I have to back off!
    plans:
      - {when: needs_help, steps: escape_and_call}
      - {when: enemy_distance < 9, steps: keep_away}
      - {steps: fetch_energy}
  fetch_supplies:
    plans:
      - {when: ammo == 0 and ammo_distance < energy_distance, steps: fetch_ammo}
      - {steps: fetch_energy}

  # Atomic goals use skills `until` something holds or for so many `seconds`, and fail without what they `needs`.
  crawl_and_call: {do: [join_partner, call_help], until: not down}
  escape_and_call: {do: [escape, shoot, call_help], seconds: 0.1}
  escape: {do: [escape, shoot], until: danger * (1 + 4 * fear) < 0.7, says: Too many of them!}
  keep_away: {do: [escape, shoot], seconds: 0.5}
  call: {do: [take_cover, shoot, call_help], seconds: 0.1}
  shelter: {do: [take_cover, shoot], until: danger < 0.2, needs: cover_distance < 20, seconds: 5}
  fetch_energy: {do: [fetch_energy, shoot], until: energy >= 100, seconds: 3}
  fetch_ammo: {do: [fetch_ammo, shoot], until: team_supplied or ammo > 0 and protect_rank == 0, says: We need ammo.}
  stock_up: {do: [fetch_ammo, shoot], until: ammo >= 50, seconds: 3}
  collect: {do: [collect, shoot], until: item_distance > 40}
  revive: {do: [revive, shoot], until: not partner_down, says: Hold on!}
  reinforce: {do: [join_partner, shoot], until: partner_distance < 5, says: On my way!}
  rejoin: {do: [join_partner, shoot], until: partner_distance < 6}
  fight_towards_partner: {do: [join_partner, shoot], seconds: 1, says: "Coming, one moment!"}
  strike: {do: [charge, strike], seconds: 0.3}
  cover_and_shoot: {do: [take_cover, shoot], until: not enemy_visible or enemy_distance > 22, needs: cover_distance < 8}
  call_and_shoot: {do: [dodge, shoot, call_help], seconds: 0.1}
  dodge_and_shoot: {do: [dodge, shoot], seconds: 1.2}
  hunt: {do: [hunt, shoot], until: not enemy_known}
  cheer: {do: cheer, seconds: 1, says: Woo-hoo!}
  search: {do: hunt, seconds: 3}
