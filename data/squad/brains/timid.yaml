kind: goals
game: squad
about: Also feels fear, and runs from danger sooner. Staying near it calms it.
like: stoic
traits:
  role: ally
  temperament:
    like: emotional             # only the differences follow

    emotions:
      fear:                     # its level is a sense too, which the goals read
        threshold: 0.35
        decay: 0.1
        soothed: 1              # by hope
        learns: -0.03           # it slowly gets used to being shot at
        order: [survive, protect_team, eliminate_enemies]
        hastens: {contento: 2}
        effects: {speed_factor: 1.1, weak_below: 60}
        says: [They're coming for me!, I don't like this!, Stay close to me!]
      relief:
        threshold: 0.3
        decay: 0.25
        effects: {regain: 2}
        says: [Phew!, "Is it over?"]

    events:
      remark_on_kill: {says_in: {fear: ["Is it dead?", There are more!]}}
      threatened:
        when: danger >= 0.35 and not down
        every: 2
        goals: {stay_unhurt: -0.5}
        likelihood: 0.5
        cause: an enemy came close
      alone:
        when: enemy_known and partner_distance > 14 and not down
        after: 1
        every: 3
        goals: {stay_unhurt: -0.5}
        likelihood: 0.3
        cause: you left it alone with the enemy
      reassured:
        when: fear > 0.1 and partner_distance < 5 and not partner_down
        after: 1
        every: 2
        goals: {survive: 0.3}
        likelihood: 0.5
        cause: you stayed at its side
      safe_again:
        when: danger < 0.1 and not down
        after: 3
        disconfirms: [threatened, alone]
        cause: the danger has passed
