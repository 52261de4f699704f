kind: search
game: hexwar
about: The strongest. It weighs up to 16,000 moves a turn, but sees only what you see.
budget: 16000           # simulated moves a turn
breadth: 32             # moves tried in each position
