"""Ways to run matches: many rounds without a screen, a series in a window, or on from a replay."""
