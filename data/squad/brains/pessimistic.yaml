kind: goals
game: squad
about: Expects the worst, and is seldom glad. Setbacks leave it slow and gloomy.
like: stoic
traits:
  role: ally
  temperament:
    like: emotional             # only the differences follow
    mood: {baseline: -0.4, sway: 0.25}

    emotions:
      contento:
        threshold: 0.4          # its low mood adds 0.1 or more
        gain: 0.85
        soothed: 0.5
        says: [Well. That could have gone worse., It won't last.]
        says_after: I said it wouldn't last.
      desprecio: {threshold: 0.5}     # its low mood brings this down to the usual
      gloom:
        type: distress
        threshold: 0.5
        decay: 0.06
        soothed: 0.6
        effects: {speed_factor: 0.85, sight_factor: 0.85, weak_below: 50}
        says: ["What's the use?", There are always more of them.]
      told_you_so:
        type: fears_confirmed
        threshold: 0.3
        decay: 0.12
        gain: 2
        effects: {speed_factor: 0.85}
        says: [I knew it., I told you so.]

    events:
      enemy_found: {goals: {find_enemies: 0, stay_unhurt: -0.04}, cause: it saw yet another enemy}
      wounded: {when: 0 < energy < 60, every: 8, goals: {stay_unhurt: -0.15}, cause: it was wounded}
      foreboding:
        when: not down and not partner_down and (energy < 50 or partner_energy < 50)
        goals: {survive: -0.5}
        likelihood: 0.8
        cause: it thinks that one of you will fall
        says: [This will end badly., We won't make it.]
      somebody_fell:
        when: down or partner_down
        goals: {protect_team: -0.3}
        confirms: foreboding
        cause: one of you fell, as it said you would
      recovered:
        when: energy > 70 and partner_energy > 70
        disconfirms: foreboding
