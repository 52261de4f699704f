kind: search
game: hexwar
about: Plans each turn by trying thousands of moves on copies of the board, keeping the few best plans as it goes.
method: beam
budget: 4000            # simulated moves a turn
breadth: 24             # moves tried in each position
