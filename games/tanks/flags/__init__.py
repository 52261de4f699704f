"""Capture the flag: two teams of tanks. It adds flags and respawns to the duel's physics, senses and skills.

Start with `referee.py`, which has the rules. To the engine this is a game of its own, called `flags`.
"""
