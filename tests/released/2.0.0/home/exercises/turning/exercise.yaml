# An exercise is this file, a lesson, a starter and, for its checks, checks.py.
kind: exercise
game: tanks
goal: Turn a turret the short way round.
answer: python                  # or a kind of YAML brain, such as fsm, bt or utility

checks:                         # the first questions: each names a function in checks.py
  - {title: A small turn, function: small_turn, points: 1}
  - {title: Across the back, function: across_the_back, points: 2, cases: 20}

trials:                         # the last questions: the answer plays real matches
  - title: Target practice
    rival: idle                 # a built-in brain, or a file in this folder
    map: open                   # likewise
    rounds: 50
    marks:
      - figure: win_rate        # or one of the game's stats, as `match --json` shows them
        label: rounds won
        must_be: at least       # the whole 95% interval must be
        bound: 0.7
        share: true             # shown as a percentage
        points: 2
        advice: The turret does not point at the enemy. Get the first two questions right, and watch it.
