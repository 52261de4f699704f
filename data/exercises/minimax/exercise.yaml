kind: exercise
game: hexwar
number: 8
goal: Look ahead at the rival's replies with minimax, and skip those that cannot matter with alpha-beta.
answer: python
rules: rules.yaml
checks:
  - {title: The value of a tree, function: whole_tree, points: 2}
  - {title: The depth limit, function: depth_limit, points: 1}
  - {title: The same value by alpha-beta, function: same_value, points: 2}
  - {title: The pruned branches, function: pruned_branches, points: 3}
  - {title: The best move, function: best_move, points: 2}
trials:
  - title: Three turns ahead
    rival: bt
    map: island.yaml
    rounds: 4
    marks:
      - figure: win_rate
        label: games won
        must_be: at least
        bound: 0.5
        points: 3
        share: true
        advice: >-
          On this island, the turn that looks best at once loses. `best_move` must search as deep as it is asked to,
          and expect the reply that is worst for you.
