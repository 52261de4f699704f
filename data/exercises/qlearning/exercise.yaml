kind: exercise
game: tanks
number: 10
goal: Write Q-learning, and let a tank learn by trial and error how to reach a guard unseen.
answer: python
rules: rules.yaml
checks:
  - {title: One update, function: one_update, points: 3}
  - {title: The last step of an episode, function: last_step, points: 2}
  - {title: Exploring, function: exploring, points: 2, cases: 6}
  - {title: Learning a small world, function: small_world, points: 3, cases: 3}
trials:
  - title: Past the sentry
    rival: sentry.yaml
    map: yard.yaml
    rounds: 10
    marks:
      - figure: win_rate
        label: rounds won
        must_be: at least
        bound: 0.7
        points: 3
        share: true
        advice: >-
          The tank follows `choose(q, tile, 0)`, with the table that your `learn` returned. Watch it. The floor should
          get brighter towards the sentry, and the arrows should lead there through the side lanes.
