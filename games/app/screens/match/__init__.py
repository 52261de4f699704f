"""What playing a match and watching a replay have in common."""
