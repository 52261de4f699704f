"""Tanks whose first difference can be worked out by hand."""

import json

from games.engine.files import folders


def waiter(stem, seconds, name=None):
    """It does nothing for so many seconds, and then spins."""
    states = {
        "wait": {"do": [], "transitions": [{"to": "turn", "when": f"time_in_state > {seconds - 0.01}"}]},
        "turn": {"do": ["spin"]},
    }
    brain = {"kind": "fsm", "game": "tanks", "name": name or stem, "initial": "wait", "states": states}
    folders.write_atomically(folders.home() / f"tanks/brains/{stem}.yaml", json.dumps(brain).encode())
    return stem


def short_rounds(seconds, first_to=2):
    rules = {"kind": "rules", "game": "tanks", "round_seconds": seconds, "first_to": first_to}
    folders.write_atomically(folders.home() / "tanks/presets/short.yaml", json.dumps(rules).encode())
    return "short"
