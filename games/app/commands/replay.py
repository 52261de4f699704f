"""`replay watch`, `info`, `verify` and `export`"""

import math
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from games.app.commands import console
from games.app.commands.console import AsJson, Force, example
from games.engine.errors import InputError

app = typer.Typer(
    help="Watch, describe, verify or export a recording.", epilog=example("replay watch duel.replay")
)

File = Annotated[Path, typer.Argument(metavar="FILE", help="A recording.")]


@app.command(epilog=example("replay watch duel.replay"))
def watch(file: File) -> None:
    """Play a recording in a window."""
    from games.app.screens import open_replay
    from games.engine.replay import Replay

    open_replay(Replay(file))


@app.command(epilog=example("replay info duel.replay"))
def info(file: File, as_json: AsJson = False) -> None:
    """Describe a recording."""
    from games.engine import wording
    from games.engine.replay import Replay

    replay = Replay(file)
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
        "result": wording.result(replay),
    }
    swaps = [
        {
            "brain": swap.brain.name,
            "frame": swap.frame,
            "seconds": round(swap.frame / replay.ticks_per_second, 3),
        }
        for swap in replay.swaps
    ]
    if as_json:
        console.print_json(facts | {"swaps": swaps})
        return
    if swaps:
        facts["swaps"] = [f"{swap['brain']} at {swap['seconds']} s (frame {swap['frame']})" for swap in swaps]
    for name, value in facts.items():
        print(f"{name:14}{', '.join(map(str, value)) if isinstance(value, list) else value}")


@app.command(epilog=example("replay verify duel.replay"))
def verify(file: File, as_json: AsJson = False) -> None:
    """Simulate a recording again from its commands, and compare. Exit status 1 means a difference."""
    from games.app.catalogue import game_of
    from games.engine.replay import Replay
    from games.engine.replay.verify import first_difference

    replay = Replay(file)
    game = game_of(replay)
    same_rules = replay.rules_version == game.rules_version
    if not same_rules:
        console.complain(
            f"{file} was recorded under rules version {replay.rules_version}, not {game.rules_version}"
        )
    difference = first_difference(game, replay)
    if as_json:
        found = difference and asdict(difference)
        facts = {"frames": len(replay), "complete": replay.complete, "same_rules_version": same_rules}
        console.print_json({"verified": not difference, "difference": found} | facts)
    elif difference:
        print(
            f"{file}: round {difference.round + 1}, tick {difference.tick}: a difference in {difference.what}"
        )
    else:
        print(
            f"{file}: all {len(replay):,} frames match"
            + ("" if replay.complete else "; the match is unfinished")
        )
    if difference:
        raise typer.Exit(console.DIFFERENT)


@app.command(epilog=example("replay export duel.replay shot.png --at 12.5"))
def export(
    file: File,
    out: Annotated[Path, typer.Argument(metavar="OUT", help="A .png file.")],
    at: Annotated[float | None, typer.Option(metavar="SECONDS", help="Without it, the last frame.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Save one moment of a recording as a picture."""
    from games.app.catalogue import game_of
    from games.engine.folders import write_atomically
    from games.engine.replay import Replay
    from games.ui import stills

    if out.suffix.lower() != ".png":
        raise InputError(f"{out}: the name must end in .png")
    replay = Replay(file)
    console.claim(out, force)
    at = replay.seconds if at is None else at
    if not math.isfinite(at) or not 0 <= at <= replay.seconds + 0.005:
        raise InputError(f"{file}: --at must be from 0 to {replay.seconds:.2f} seconds")
    index = min(round(at * replay.ticks_per_second), len(replay) - 1)
    write_atomically(out, stills.as_png(stills.picture(game_of(replay), replay, index)))
    if as_json:
        console.print_json(
            {"out": str(out), "frame": index, "seconds": round(index / replay.ticks_per_second, 3)}
        )
    else:
        print(f"Wrote {out}")
