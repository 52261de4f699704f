"""The `replay` commands: `watch`, `info`, `verify` and `export`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from games.app.catalogue import game_of
from games.engine.files import inputs
from games.lab import console
from games.lab.console import AsJson, Force, example

app = typer.Typer(
    help="Watch, describe, verify or export a recording.", epilog=example("replay watch duel.replay")
)

File = Annotated[Path, typer.Argument(metavar="FILE", help="A recording.")]


@app.command(epilog=example("replay watch duel.replay"))
def watch(file: File) -> None:
    """Play a recording in a window. One from `diagnose` opens at its finding."""
    from games.app.screens import open_replay
    from games.engine.replay import Replay

    open_replay(Replay(file))


@app.command(epilog=example("replay info duel.replay"))
def info(file: File, as_json: AsJson = False) -> None:
    """Describe a recording."""
    from games.app.replay_facts import facts_of
    from games.engine.replay import Replay

    facts = facts_of(Replay(file))
    if as_json:
        console.print_json(facts)
        return
    if swaps := facts.pop("swaps"):
        facts["swaps"] = [f"{swap['brain']} at {swap['seconds']} s (frame {swap['frame']})" for swap in swaps]
    for name, value in facts.items():
        print(f"{name:14}{', '.join(map(str, value)) if isinstance(value, list) else value}")


@app.command(epilog=example("replay verify duel.replay"))
def verify(file: File, as_json: AsJson = False) -> None:
    """Simulate a recording again from its commands, and compare. Exit status 1 means a difference."""
    from games.engine.replay import Replay
    from games.engine.session.verify import first_difference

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
        remark = "" if replay.complete else "; the match is unfinished"
        print(f"{file}: all {len(replay):,} frames match{remark}")
    if difference:
        raise typer.Exit(console.DIFFERENT)


@app.command(
    epilog=example(
        "replay export duel.replay shot.png --at 12.5", "replay export duel.replay clip.gif --from 10 --to 15"
    )
)
def export(
    file: File,
    out: Annotated[
        Path,
        typer.Argument(
            metavar="OUT", help="A .png, .gif, .mp4 or .csv file; for evacuation, also a .txt for PedPy."
        ),
    ],
    at: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="A picture's moment. Without it, the last.")
    ] = None,
    start: Annotated[
        float | None, typer.Option("--from", metavar="SECONDS", help="Where a film or a table starts.")
    ] = None,
    end: Annotated[float | None, typer.Option("--to", metavar="SECONDS", help="Where it ends.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Save a moment of a recording as a picture, or a stretch of it as a film or a table."""
    from games.app import exporting
    from games.engine.replay import Replay

    replay = Replay(file)
    inputs.note(file)
    game = game_of(replay)
    frames = exporting.frames_for(game, replay, out, at, start, end)
    console.claim(out, force)
    with console.progress_bar() as progress:
        task = progress.add_task(f"Writing {out}", total=1)
        exporting.export(game, replay, frames, out, lambda share: progress.update(task, completed=share))
    if as_json:
        seconds = round(frames[0] / replay.ticks_per_second, 3)
        console.print_json({"file": str(out), "frame": frames[0], "seconds": seconds, "frames": len(frames)})
    else:
        print(f"Wrote {out}")
