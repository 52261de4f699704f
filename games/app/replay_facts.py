"""Describes a replay in plain data, for `replay info` and the library."""

from ai.arrays import Json
from games.engine.replay import Replay, descriptions


def facts_of(replay: Replay) -> Json:
    setup = replay.setup
    facts = {
        "game": setup.game,
        "brains": list(setup.entrants),
        "map": setup.map.name,
        "seed": setup.seed,
        "recorded": replay.recorded.isoformat(),
        "rules_version": replay.rules_version,
        "rounds": len(replay.outcomes),
        "frames": len(replay),
        "seconds": round(replay.seconds, 3),
        "complete": replay.complete,
        "wins": replay.wins,
        "result": descriptions.result(replay),
    }
    rate = replay.ticks_per_second
    swaps = [
        {"brain": swap.brain.name, "frame": swap.frame, "seconds": round(swap.frame / rate, 3)}
        for swap in replay.swaps
    ]
    return facts | {"swaps": swaps}
