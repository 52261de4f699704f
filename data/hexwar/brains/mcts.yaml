kind: search
game: hexwar
about: Monte Carlo tree search, on the same budget as the brain called search. Compare the two.
method: mcts
budget: 4000            # simulated moves a turn
breadth: 12             # moves tried in each position
exploration: 1          # how much it favours moves that it has seldom tried
