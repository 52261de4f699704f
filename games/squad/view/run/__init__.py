"""What the window adds to an arena for a run."""
