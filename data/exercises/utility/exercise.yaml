kind: exercise
game: squad
number: 5
goal: Turn senses into scores, and let a soldier take the best option without dithering.
answer: python
rules: rules.yaml
checks:
  - {title: A straight response curve, function: linear_curve, points: 2, cases: 3}
  - {title: An S-shaped response curve, function: logistic_curve, points: 1, cases: 3}
  - {title: The score of an option, function: option_score, points: 2, cases: 3}
  - {title: The best option, function: best_option, points: 2, cases: 3}
  - {title: Inertia, function: inertia, points: 2, cases: 3}
trials:
  - title: Beside a newcomer
    partner: newcomer
    rival: gunner
    map: courtyard
    rounds: 20
    marks:
      - figure: kills
        label: robots defeated
        must_be: at least
        bound: 6
        points: 3
        advice: >-
          Watch the bars beside the soldier. With no danger near, `flee` must score 0. If it does not, then `linear` or
          `score` is wrong.
