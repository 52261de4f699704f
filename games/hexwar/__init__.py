"""Hexwar: a turn-based territory game that chooses the next map to suit how a person plays."""
