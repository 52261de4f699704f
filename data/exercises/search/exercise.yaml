kind: exercise
game: hexwar
number: 7
goal: Take as much land in one turn as the built-in search does, with a search of your own.
answer: python
rules: rules.yaml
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
        share: true
        advice: >-
          Plan the whole turn before the first move. Count "buy, upgrade, conquer" as one step, and after each step
          keep several positions, not only the best.
