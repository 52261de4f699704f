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
        decay: 0.018
        soothed: 0.25
        learns: 0.1                 # each offence lowers the threshold for the next
        order: [survive, eliminate_enemies, protect_team]
        inhibits: protect_team
        hastens: {contento: 4, desprecio: 0.1}    # an annoyance passes, but contempt waits for deeds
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

      # A call is answered, lapses or is ignored by the rules of the game, which keep these counts.
      called: {rises: calls}
      partner_came: {when: partner_distance < 7, every: 0.5}
      partner_covered: {rises: partner_kills_nearby}
      help_answered:
        rises: calls_answered
        by: partner
        norms: {partners_help_each_other: 0.5}
        goals: {stay_unhurt: 0.4}
        cause: you answered its call
        says: [Thanks!, Thanks. Just in time.]
        says_in: {contento: [Thanks! I knew you'd come!], desprecio: [Hm. Thanks.]}
      revived:
        rises: revivals
        by: partner
        norms: {partners_help_each_other: 0.5}
        cause: you revived it
        says: [Thanks. I'm up., I owe you one.]
        says_in: {desprecio: [You took your time.]}

      first_aid:
        rises: kits_received
        by: partner
        norms: {partners_help_each_other: 1}
        goals: {stay_unhurt: 0.6}
        cause: you gave it your first-aid kit
        says: [That's much better. Thank you.]
        says_in: {desprecio: [Maybe I was wrong about you.]}

      attacker_downed: {rises: attackers_downed}
      amends:                       # at other times such a kill is just part of the fight
        when: since_attacker_downed < 0.15 and protect_rank == 0
        by: partner
        norms: {partners_help_each_other: 0.25}
        cause: you downed an enemy that was hunting it
      paid_back:                    # a player who is down can do no deeds, so the wait is their penalty
        when: partner_down and not down and protect_rank == 0
        after: 10
        every: 5
        by: partner
        norms: {partners_help_each_other: 0.2}
        cause: you have lain there for {seconds} s

      # These occur only in a run.
      gift:
        rises: upgrades_given
        by: partner
        norms: {partners_help_each_other: 1}
        goals: {protect_team: 0.3}
        cause: you gave it an upgrade
        says: ["For me? Thank you!"]
      long_break: {when: between_waves, after: 10, every: 1}
      rested:                       # so that a player who reads the upgrades slowly loses no contento by it
        when: since_long_break < 0.15 and contento > 0.25 and protect_rank > 0
        goals: {protect_team: 0.05}
        cause: you took a rest together
      wave_began: {rises: wave}
      passed_over:                  # it expects one upgrade in three. Alone, this is too little for desprecio.
        when: since_wave_began < 0.15 and wave > 3 * upgrades_given + 3
        by: partner
        norms: {partners_help_each_other: -0.25}
        cause: you kept the upgrades for yourself
        says: ["Nothing for me again?", I could use an upgrade too.]

      partner_hit: {rises: partner_hits}
      side_by_side:
        when: since_partner_hit < 3 and partner_distance < 10 and not down and not partner_down
        after: 2
        every: 4
        goals: {protect_team: 0.06}
        cause: you fought at its side
      idle_partner:
        # Outdoors there are long quiet walks, so there it counts only in a fight.
        when: since_partner_hit > 1 and not partner_down and not between_waves and (enemy_known or not outdoors)
        after: 24
        every: 10
        by: partner
        norms: {partners_help_each_other: -0.25}
        cause: you hit nobody for {seconds} s
        says: ["Feel free to join in.", "Is that gun just for show?"]
      help_ignored:
        rises: calls_ignored
        by: partner
        norms: {partners_help_each_other: -0.3}
        goals: {stay_unhurt: -0.3}
        cause: you ignored its call
        says: ["Didn't you hear me?", I called for you!]
      abandoned:                    # a player who was busy fighting gets a second chance, and this one does not
        when: since_help_ignored < 0.15 and since_partner_hit > 3
        by: partner
        norms: {partners_help_each_other: -0.6}
        goals: {stay_unhurt: -0.3}
        cause: you neither helped it nor fought
      ignored_again:                # it remembers a warning after the feeling has passed
        when: since_help_ignored < 0.15 and calls_ignored > 1
        by: partner
        norms: {partners_help_each_other: -0.3}
        cause: you ignored its call again
      left_down:
        when: overdue
        after: 3
        every: 4
        by: partner
        norms: {partners_help_each_other: -0.3}
        goals: {stay_unhurt: -0.3}
        cause: you left it down for another {seconds} s
        says: ["Are you leaving me here?", I'm still down here!]
      stray_shot:                   # you were aiming at an enemy, so it blames you far less
        rises: stray_hits
        by: partner
        norms: {partners_help_each_other: -0.04}
        cause: you hit it by accident
        says: [Watch your aim!, I'm in your line of fire!]
      friendly_fire:
        rises: aimed_hits
        by: partner
        norms: {partners_help_each_other: -0.16}
        goals: {stay_unhurt: -0.15}
        cause: you shot it
        says: [Watch it!, "Ow! I'm on your side!", That was me!]
        says_in: {contento: [Ouch! Careful!], desprecio: ["Again?", I knew you would.]}
      enmity:
        when: overdue
        after: 3
        every: 2
        inhibits: {protect_team: 15}
        cause: you left it down for another {seconds} s

      # These change no emotion. They give it a voice.
      refusal:
        when: partner_calling and protect_rank == 0 and not down
        after: 0.5
        every: 8
        says: [Help yourself., "Oh, now you need me?", I'm busy.]
      already_there:                # from further away, the goal that takes it to you gives the reply
        when: partner_calling and partner_distance <= 6 and protect_rank > 0 and not down and not partner_down
        after: 0.3
        every: 8
        says: [I'm right here., I'm with you.]
      cannot_come:
        when: partner_calling and down and not partner_down
        after: 0.3
        every: 8
        says: ["I can't. I'm down!"]
      remark_on_kill:
        when: since_partner_kill < 0.5 and since_remark_on_kill > 15 and since_help_answered > 3 and not down
        says: [Good shot., One fewer.]
        says_in: {contento: [Beautiful!, That's my partner!, Save some for me!], desprecio: [Lucky shot., About time.]}
      small_talk:
        when: not enemy_known and not down and not partner_down
        after: 10
        every: 25
        says: [All quiet. Stay sharp., I'm right behind you., Lead the way.]
        says_in:
          contento: [What a day for it!, I like working with you.]
          desprecio: [Don't talk to me., Keep your distance.]
