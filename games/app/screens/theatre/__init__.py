"""The parts of the replay theatre. Its two screens are `replays` and `watch`."""
