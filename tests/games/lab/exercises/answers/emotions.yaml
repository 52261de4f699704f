kind: bt
game: squad

traits:
  role: ally
  temperament:
    order: [survive, protect_team, eliminate_enemies]
    goals: {survive: {}, protect_team: {}, eliminate_enemies: {}, do_well: {importance: 1}}
    norms: {help_each_other: 1}
    emotions:
      contento: {type: joy, threshold: 0.5, decay: 0.03, says: We make a fine team!}
      desprecio:
        {type: reproach, threshold: 0.5, decay: 0.015, soothed: 1, inhibits: protect_team, says: Some partner you are.}
    events:
      partner_kill: {rises: partner_kills, goals: {do_well: 0.3}, cause: you downed an enemy}
      help_ignored: {rises: calls_ignored, by: partner, norms: {help_each_other: -0.4}, cause: you ignored its call}
      help_answered: {rises: calls_answered, by: partner, norms: {help_each_other: 0.2}, cause: you answered its call}
      revived: {rises: revivals, by: partner, norms: {help_each_other: 0.3}, cause: you revived it}
      shot: {rises: aimed_hits, by: partner, norms: {help_each_other: -0.25}, cause: you shot it}
      accident: {rises: stray_hits, by: partner, norms: {help_each_other: -0.03}, cause: you hit it by accident}
      partner_hit: {rises: partner_hits}
      neglect:
        when: since_partner_hit > 2 and not partner_down
        after: 12
        every: 4
        by: partner
        norms: {help_each_other: -0.2}
        cause: you hit nobody

tree:
  reactive_fallback:
    - sequence: [{if: down}, join_partner, call_help]
    - sequence: [{if: needs_help}, dodge, shoot, call_help]
    - sequence: [{if: partner_down and protect_rank > 0}, revive, shoot]
    - sequence: [{if: partner_calling and partner_distance > 6 and protect_rank > 0}, join_partner, shoot]
    - sequence: [{if: weak and energy_distance < 40}, fetch_energy, shoot]
    - sequence: [{if: ammo == 0}, fetch_ammo]
    - sequence: [{if: enemy_visible and enemy_distance < 15}, dodge, shoot]
    - sequence: [hunt, shoot]
