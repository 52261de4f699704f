kind: exercise
game: tanks
number: 12
goal: Choose the rewards that breed a sharpshooter, which wins and seldom misses.
answer: rewards
schooling: {spec: network.yaml, steps: 150000}
checks:
  - {title: Winning pays, function: winning_pays, points: 1, cases: 3, required: false}
  - {title: Misses cost, function: misses_cost, points: 2, cases: 3, required: false}
  - {title: Hits pay, function: hits_pay, points: 2, cases: 3, required: false}
  - {title: Damage hurts, function: damage_hurts, points: 1, cases: 3, required: false}
trials:
  - title: The orbiter
    rival: orbiter
    map: depot
    rounds: 500
    marks:
      - figure: win_rate
        label: rounds won
        points: 2
        must_be: at least
        bound: 0.8
        share: true
        advice: >-
          It does not learn to win. A shot must pay on average even while its aim is poor, or it learns never to fire;
          and being hit must cost something, or it learns to rush in.
      - figure: accuracy
        label: shots that hurt
        points: 4
        must_be: at least
        bound: 0.8
        share: true
        advice: It wins, but fires at anything. A miss must cost enough to show beside the other rewards.
