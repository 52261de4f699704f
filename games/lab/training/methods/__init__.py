"""The ways in which a run can learn. Each joins a technique in `ai` to the rounds of a game."""
