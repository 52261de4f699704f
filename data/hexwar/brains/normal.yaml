kind: search
game: hexwar
about: A fair fight. It glances at three moves at a time, and makes the best.
budget: 100             # simulated moves a turn
breadth: 3              # moves tried in each position
