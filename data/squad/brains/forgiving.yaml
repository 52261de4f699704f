kind: goals
game: squad
about: Slow to take offence and quick to drop it. It is grateful for help, and pities you when you fall.
like: stoic
traits:
  role: ally
  temperament:
    like: emotional             # only the differences follow
    without: enmity
    mood: {baseline: 0.2}
    memory: {attitude: 0.1}
    attitudes: {partner: 0.8}

    emotions:
      desprecio:
        threshold: 0.6
        decay: 0.08
        soothed: 1
        learns: 0
        hastens: {desprecio: 1}     # time alone is enough
        says: [That was unkind., I need a moment.]
        says_after: [Never mind. It happens., No hard feelings.]
      gratitude:
        threshold: 0.25
        decay: 0.08
        order: [protect_team, eliminate_enemies, survive]
        hastens: {desprecio: 3}
        effects: {speed_factor: 1.15, regain: 2}
        says: [I owe you one., I knew you'd come.]
      pity:
        threshold: 0.3
        decay: 0.12
        soothed: 1
        order: [protect_team, survive, eliminate_enemies]
        effects: {speed_factor: 1.2}
        says: [Oh no! I'm coming!, You poor thing.]

    events:
      revived: {goals: {stay_unhurt: 0.8}}      # it can be grateful only for what also does it good
      friendly_fire: {says: [Careful!, I'm sure you didn't mean that.]}
      partner_fell: {when: partner_down and not down, others: {partner: -1}, cause: you went down}
