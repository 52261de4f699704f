kind: goals
game: squad
about: Grows glad or contemptuous with the way that you treat it, and acts on it.
like: stoic             # the same goals: only the feelings differ
traits:
  role: ally
  temperament:
    order: [survive, protect_team, eliminate_enemies]
    rank_weights: [1, 0.8, 0.6]     # how much the first, second and third goal matter
    partial: 0.5
    hysteresis: 0.08
    mood: {baseline: 0, rate: 0.02, sway: 0.2}        # a bad spell makes joy come harder, and contempt sooner
    memory: {limit: 0.2, fades: 0.003, attitude: 0.3}
    attitudes: {partner: 0.3}

    emotions:
      contento:
        type: joy
        threshold: 0.5
        decay: 0.06
        soothed: 1                  # bad news takes it away as fast as good news brings it
        order: [eliminate_enemies, protect_team, survive]
        hastens: {desprecio: 3}
        effects: {sight_factor: 1.3, speed_factor: 1.15, regain: 2}
        says: [We make a fine team!, Now this is more like it!, Nothing can stop us!]
      desprecio:
        type: reproach
        threshold: 0.4
        decay: 0.025
        soothed: 0.25
        learns: 0.1                 # each offence lowers the threshold for the next
        order: [survive, eliminate_enemies, protect_team]
        inhibits: protect_team
        hastens: {contento: 4}
        effects: {weak_below: 85, keeps_away: 16, silent: 1}
        says: [Fine. I'll look after myself., Some partner you are., You're on your own.]
        says_after: [All right. Let's try again., Don't do that again.]

    goals:
      survive: {kind: active}
      protect_team: {kind: active}
      eliminate_enemies: {kind: active}
      find_enemies: {kind: recurring, recurs: 12, links: {eliminate_enemies: necessary}}
      stay_covered: {kind: recurring, recurs: 10, links: {survive: facilitating}}
      stay_supplied: {kind: recurring, recurs: 8, links: {survive: necessary, protect_team: facilitating}}
      thin_them_out: {kind: active, links: {eliminate_enemies: sufficient}}
      stay_unhurt: {kind: active, links: {survive: necessary}}
      partner_does_well: {kind: interest, importance: 0.3, links: {protect_team: facilitating}}

    norms:
      partners_help_each_other: 1

    tallies:
      own_recent_kills: {events: own_kill, within: 25}
      partner_recent_kills: {events: partner_kill, within: 25}

    events:
      enemy_found: {when: enemy_visible and not down, goals: {find_enemies: 0.12}, cause: it found an enemy}
      sheltered: {when: in_cover, after: 3, every: 6, goals: {stay_covered: 0.15}, cause: it was safe in cover}
      supplied: {rises: pickups, goals: {stay_supplied: 0.1}, cause: it picked up supplies}
      objective_met:
        rises: objective
        goals: {protect_team: 0.4, survive: 0.3}
        cause: you reached an objective together
      own_kill: {rises: kills}
      partner_kill:
        rises: partner_kills
        by: partner
        goals: {thin_them_out: 0.12, partner_does_well: 0.12}
        others: {partner: 0.3}
        cause: you downed an enemy
      hope:
        when: not down and own_recent_kills + partner_recent_kills >= 4 and partner_recent_kills > own_recent_kills
        every: 12
        goals: {eliminate_enemies: 0.25}
        cause: you are winning this fight for the team

      called: {rises: calls}
      partner_came: {when: partner_distance < 7, every: 0.5}
      partner_covered: {rises: partner_kills_nearby}
      help_answered:
        when: not down and since_called < 10 and since_partner_came < since_called and since_partner_covered < since_called
        by: partner
        norms: {partners_help_each_other: 0.5}
        cause: you answered its call
        says: [Thanks!, Just in time.]
      revived:
        rises: revivals
        by: partner
        norms: {partners_help_each_other: 0.5}
        cause: you revived it

      idle_partner:
        # Outdoors there are long quiet walks, so there it counts only in a fight.
        when: since_partner_kill > 1 and not partner_down and (enemy_known or not outdoors)
        after: 24
        every: 10
        by: partner
        norms: {partners_help_each_other: -0.25}
        cause: you downed nobody for {seconds} s
        says: ["Feel free to join in.", "Is that gun just for show?"]
      help_ignored:
        when: not down and not partner_down and since_called < 6 and since_partner_came > since_called
        after: 5
        every: 5
        by: partner
        norms: {partners_help_each_other: -0.45}
        goals: {stay_unhurt: -0.3}
        cause: you ignored its call for {seconds} s
        says: ["Didn't you hear me?", I called for you!]
      left_down:
        when: down and since_called < 12 and revive_ticks == 0
        after: 5
        every: 4
        by: partner
        norms: {partners_help_each_other: -0.3}
        goals: {stay_unhurt: -0.3}
        cause: you left it down for {seconds} s
        says: ["Are you leaving me here?", I'm still down here!]
      friendly_fire:
        rises: friendly_hits
        by: partner
        norms: {partners_help_each_other: -0.16}
        goals: {stay_unhurt: -0.15}
        cause: you shot it
        says: [Watch it!, "Ow! I'm on your side!", That was me!]
      enmity:
        when: down and since_called < 12
        after: 12
        every: 2
        inhibits: {protect_team: 15}
        cause: you left it down for {seconds} s
      refusal:
        when: partner_calling and protect_rank == 0 and not down
        after: 0.5
        every: 8
        says: [Help yourself., "Oh, now you need me?", I'm busy.]
