kind: search
game: hexwar
about: The strongest. It plans as `search` does, at four times the effort, and sees only what you see.
budget: 16000           # simulated moves a turn
breadth: 32             # moves tried in each position
