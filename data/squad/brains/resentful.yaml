kind: goals
game: squad
about: Keeps count of every slight. Once it dislikes you, it resents your kills and gloats when you fall.
like: stoic
traits:
  role: ally
  temperament:
    like: emotional             # only the differences follow
    memory: {limit: 0.2, fades: 0.001, attitude: 0.6}
    attitudes: {partner: 0}

    emotions:
      desprecio:
        threshold: 0.33
        decay: 0.009
        gain: 1.3
        soothed: 0.1
        learns: 0.25
        says: [I won't forget this., That goes on the list.]
        says_after: I haven't forgotten.
      # These three flare up over the contempt, and die down again.
      anger:
        threshold: 0.25
        decay: 0.2
        gain: 1.8
        order: [eliminate_enemies, survive, protect_team]
        inhibits: protect_team
        hastens: {desprecio: 0.1}
        effects: {speed_factor: 1.1, keeps_away: 16, silent: 1}
        says: [How dare you!, Enough!]
      resentment:
        threshold: 0.2
        decay: 0.25
        gain: 2.5
        order: [survive, eliminate_enemies, protect_team]
        inhibits: protect_team
        hastens: {desprecio: 0.1}
        effects: {keeps_away: 16, silent: 1}
        says: [That one was mine., Show-off.]
      gloating:
        threshold: 0.1
        decay: 0.08
        gain: 2
        inhibits: protect_team
        hastens: {desprecio: 0.1}
        effects: {keeps_away: 16, silent: 1}
        says: [Serves you right., "How's the floor?"]

    events:
      partner_kill: {by: ""}      # it gives you no credit for them, so they never win it back
      enmity: {after: 0, inhibits: {protect_team: 30}}
      partner_fell: {when: partner_down and not down, others: {partner: -1}, cause: you went down}
