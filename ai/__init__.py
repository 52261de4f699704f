"""Game-AI techniques, one folder each. Nothing here knows a game or a screen."""
