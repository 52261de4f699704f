"""The `train` command."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from games.app.catalogue import load_game
from games.engine.command_lines import command_line
from games.engine.files import folders
from games.lab import console
from games.lab.console import AsJson, Force, GameName, RulesName, Seed

if TYPE_CHECKING:
    from games.engine.game import Game
    from games.lab.training.prepare_run import PreparedRun

MAX_SECONDS, MAX_STEPS = 10**7, 10**12


def train(
    game_name: GameName,
    imitate: Annotated[
        str | None,
        typer.Option(
            metavar="BRAIN|REPLAY", help="Learn to decide as a brain does, or the people in replays."
        ),
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="BRAIN", help="Learn by reward against this brain, or `self`. May be repeated."),
    ] = None,
    method: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="How to learn by reward: ppo (default), qlearning, sarsa or evolution."
        ),
    ] = None,
    spec: Annotated[
        str | None, typer.Option(metavar="FILE", help="The brain and its settings: `new` writes one.")
    ] = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="MODEL", help="Start from this trained brain.")
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.1, max=MAX_SECONDS, metavar="N", help="Default: 60.")
    ] = None,
    steps: Annotated[
        int | None, typer.Option(min=1, max=MAX_STEPS, metavar="N", help="Decisions, instead of seconds.")
    ] = None,
    maps: Annotated[list[str] | None, typer.Option("--map", metavar="MAP", help="May be repeated.")] = None,
    rules: RulesName = None,
    seed: Seed = None,
    device: Annotated[str, typer.Option(metavar="NAME", help="cpu or cuda.")] = "cpu",
    jobs: Annotated[int, typer.Option(min=1, metavar="N", help="1 keeps to one core; it can use 2.")] = 2,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on from the last checkpoint in --out.")
    ] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Where brain.safetensors goes.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Train a network or a Q-table, by imitation or by reward. Ctrl-C keeps what it has learnt so far."""
    from games.engine import names
    from games.lab.training.config import TrainingConfig
    from games.lab.training.prepare_run import prepare_run

    game = load_game(game_name)
    opponents = names.typed(game, against or ())
    config = TrainingConfig(
        seed, imitate, opponents, spec, start, tuple(maps or ()), rules, steps, seconds, device.lower(), jobs
    )
    config = replace(config, method=method and method.lower())
    prepared = prepare_run(game, config, out, resume, overwrite=force)
    with console.progress_reporter() as tell:
        report = run_training(prepared, tell)
    if as_json:
        console.print_json(report)
        return
    _print(report, game)
    brains = game.lineups.preview(folders.as_path(prepared.folder))
    print("Watch it:", command_line("mindfield", "play", game.name, *brains))


def run_training(
    prepared: "PreparedRun", tell: Callable[[str, int, int], None], is_kept: bool = True
) -> dict[str, Any]:
    """Trains, and returns the report. `is_kept` says that the folder will outlast the run."""
    from games.engine.system import extras
    from games.lab.training.config import WITHOUT_TORCH
    from games.lab.training.run import Training

    if prepared.plan.method not in WITHOUT_TORCH:
        extras.require("train")
    for warning in prepared.plan.warnings:
        console.warn(warning)
    if prepared.resumed:
        console.complain(f"going on from {prepared.resumed.steps:,} decisions in {prepared.folder}")
    training, told = Training(prepared), len(prepared.plan.warnings)
    try:
        with closing(training.run()) as rows:
            for row in rows:
                tell(_headline(row, prepared.game), round(1000 * row["progress"]), 1000)
                for warning in training.warnings[told:]:
                    console.warn(warning)
                told = len(training.warnings)
    except KeyboardInterrupt:
        if training.latest and is_kept:
            console.complain(f"interrupted; the brain so far is in {prepared.folder}, for --resume too")
        raise
    tell("Testing on fresh rounds", 1000, 1000)
    report = training.report()
    if training.only_warmed_up:
        console.warn("it plays as it did, since only its critic has learnt yet; go on with --resume")
    return report


def _meeting(game: "Game", name: str) -> str:
    return f"on {name}" if game.lineups.plays_alone else f"against {name}"


def _headline(row: dict[str, Any], game: "Game") -> str:
    if "imitation" in row:
        return f"Agreement {row['imitation']:.1%}"
    return f"Winning {row['win_rate']:.0%} {_meeting(game, row['opponent'])}"


def _print(report: dict[str, Any], game: "Game") -> None:
    early = " It had stopped improving." if report.get("stopped_early") else ""
    print(
        f"Trained for {report['steps']:,} decisions in {report['seconds']:.0f} s, seed {report['seed']}.{early}"
    )
    if "imitation" in report:
        print(f"It agrees with its teacher on {report['imitation']:.1%} of decisions in held-out rounds.")
        shares = (f"{name} {share:.1%}" for name, share in report["by_output"].items())
        print("  By output:", ", ".join(shares))
        print(f"  Always giving the commonest answer would score {report['commonest']:.1%}.")
    for name, rate in report["win_rates"].items():
        print(f"It wins {rate:.1%} of fresh rounds {_meeting(game, name)}.")
