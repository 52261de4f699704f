kind: exercise
game: hexwar
number: 7
goal: Take as much land in one turn as the built-in search does, with a search of your own.
answer: python
rules: rules.yaml
checks:
  - {title: The longest plan, function: longest_plan, points: 2, cases: 2, required: false}
  - {title: The best few, function: best_few, points: 3, cases: 6, required: false}
  - {title: Each position once, function: no_twins, points: 2, cases: 2, required: false}
trials:
  - title: Land grab
    rival: sleeper.yaml
    map: small
    rounds: 60
    yardstick: {brain: yardstick.yaml, stat: territory}
    marks:
      - figure: level
        label: boards with enough land
        must_be: at least
        bound: 0.8
        points: 5
        share: true
        advice: >-
          Count "buy, upgrade, conquer" as one step, so that it also takes guarded hexes. After each step keep several
          positions, not only the best, and judge them by the money and the ready units that are left.
