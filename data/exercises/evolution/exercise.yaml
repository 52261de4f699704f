kind: exercise
game: tanks
number: 11
goal: Write a genetic algorithm, and let it work out where a moving tank will be.
answer: python
rules: rules.yaml
checks:
  - {title: Selection, function: selection, points: 2, cases: 2}
  - {title: Crossover, function: crossover, points: 2, cases: 1}
  - {title: Mutation, function: mutation, points: 2, cases: 2}
  - {title: The next generation, function: next_generation, points: 2, cases: 2}
  - {title: Finding a hidden genome, function: hidden_genome, points: 2, cases: 2}
trials:
  - title: The moving target
    rival: runner.yaml
    map: range.yaml
    rounds: 20
    marks:
      - figure: win_rate
        label: targets destroyed
        must_be: at least
        bound: 0.55
        points: 3
        share: true
        advice: >-
          Watch the white paths. Within a few seconds they should gather round the enemy's circle. If they stay apart,
          the fit genomes are not breeding. If they gather in the wrong place and stay there, nothing mutates.
