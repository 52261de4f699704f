"""`train`"""

import importlib.util
from pathlib import Path
from typing import Annotated

import typer

from games.app.commands import console
from games.app.commands.console import AsJson, Force, GameName, RulesName, Seed
from games.engine.errors import InputError

DEFAULT_SECONDS = 60.0


def train(
    game_name: GameName,
    imitate: Annotated[
        str | None, typer.Option(metavar="BRAIN", help="Learn to decide as this brain does.")
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(metavar="BRAIN", help="Learn by reward against this brain, or `self`. May be repeated."),
    ] = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="MODEL", help="Go on from this network.")
    ] = None,
    seconds: Annotated[float | None, typer.Option(min=0.1, max=1e7, metavar="N", help="Default: 60.")] = None,
    steps: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Decisions, instead of seconds.")
    ] = None,
    maps: Annotated[list[str] | None, typer.Option("--map", metavar="MAP", help="May be repeated.")] = None,
    rules: RulesName = None,
    seed: Seed = None,
    device: Annotated[str, typer.Option(metavar="NAME", help="cpu or cuda.")] = "cpu",
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Where brain.safetensors goes.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Train a neural brain, by imitation or by reward. Ctrl-C keeps what it has learnt so far."""
    if bool(imitate) == bool(against):
        raise InputError("give either --imitate BRAIN or --against BRAIN")
    if seconds and steps:
        raise InputError("give either --seconds or --steps")
    if importlib.util.find_spec("torch") is None:
        raise InputError("training needs PyTorch: run `python run.py setup`, or `pip install torch`")

    from games.app.catalogue import load_game
    from games.engine import folders
    from games.engine.arrange import fresh_seed
    from games.lab.training import Course, Training

    game, seed = load_game(game_name), fresh_seed() if seed is None else seed
    path = (out or folders.home() / "training" / f"{game.name}-{seed}") / folders.TRAINED_BRAIN
    console.claim(path, force)
    course = Course(
        seed=seed,
        teacher=imitate,
        opponents=tuple(against or ()),
        start=start,
        maps=tuple(maps or ()),
        rules=rules,
        steps=steps,
        seconds=None if steps else seconds or DEFAULT_SECONDS,
        device=device,
    )
    with console.progress_bar() as progress:
        task = progress.add_task("Starting", total=1.0)
        training = Training(game, course, path)
        try:
            for share, figure in training.run():
                progress.update(task, completed=share, description=f"{training.measure} {figure:.1%}")
        except KeyboardInterrupt:
            if training.saved:
                console.complain(f"interrupted; the network so far is in {path}")
            raise
        progress.update(task, description="Testing on fresh rounds")
        report = training.report()
    if as_json:
        console.print_json(report)
        return
    print(f"Trained for {report['steps']:,} decisions in {report['seconds']:.0f} s, seed {seed}.")
    if imitate:
        print(f"It agrees with {imitate} on {report['imitation']:.1%} of decisions in held-out rounds.")
    for name, rate in report.get("win_rates", {}).items():
        print(f"It wins {rate:.1%} of fresh rounds against {name}.")
    print(f"Try it: mindfield play {game.name} human {path}")
