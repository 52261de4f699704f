# The lesson:   mindfield exercise emotions
# Mark it:      mindfield exercise emotions THIS_FILE      (add --question 1 for the first question only)
# Watch it:     mindfield exercise emotions THIS_FILE --watch 1      (or 2, or 3)
kind: bt
game: squad

traits:
  role: ally
  temperament:
    order: [survive, protect_team, eliminate_enemies]     # its top goals, while it feels nothing
    goals:
      survive: {}
      protect_team: {}
      eliminate_enemies: {}
      do_well: {importance: 1}        # use this goal in your events
    norms:
      help_each_other: 1              # and this norm

    emotions:
      contento: {type: joy, threshold: 0.9, decay: 0.5, says: We make a fine team!}
      desprecio: {type: reproach, threshold: 0.9, decay: 0.5, says: Some partner you are.}

    # These counts can rise: partner_kills, partner_hits (on enemies), calls_ignored, calls_answered, revivals (of the
    # ally), stray_hits (on the ally, by accident) and aimed_hits (on the ally, on purpose).
    events:
      partner_kill:
        rises: partner_kills
        goals: {do_well: 0.1}
        cause: you downed an enemy    # the inspector shows this
      help_ignored:
        rises: calls_ignored
        by: partner
        norms: {help_each_other: -0.1}
        cause: you ignored its call
      partner_hit: {rises: partner_hits}        # it causes no feeling, but conditions can read `since_partner_hit`

tree:
  reactive_fallback:
    - sequence: [{if: down}, join_partner, call_help]
    - sequence: [{if: needs_help}, dodge, shoot, call_help]
    - sequence: [{if: partner_down}, revive, shoot]
    - sequence: [{if: partner_calling and partner_distance > 6}, join_partner, shoot]
    - sequence: [{if: weak and energy_distance < 40}, fetch_energy, shoot]
    - sequence: [{if: ammo == 0}, fetch_ammo]
    - sequence: [{if: enemy_visible and enemy_distance < 15}, dodge, shoot]
    - sequence: [hunt, shoot]
