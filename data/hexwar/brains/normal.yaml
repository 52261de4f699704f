kind: search
game: hexwar
about: A fair fight. It glances at two moves at a time, and makes the better.
budget: 80              # simulated moves a turn
breadth: 2              # moves tried in each position
