"""The list of replays."""
