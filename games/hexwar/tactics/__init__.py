"""How the skills choose their moves: `survey.py` looks over a region, and `skill_moves.py` picks the hexes."""
