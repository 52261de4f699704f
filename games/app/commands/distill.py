"""The `distill` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.app.catalogue import load_game
from games.engine.command_lines import command_line
from games.engine.errors import InputError
from games.lab import console
from games.lab.console import (
    Against,
    AllJobs,
    AsJson,
    BudgetRounds,
    Force,
    GameName,
    MapName,
    RulesName,
    Seed,
)

if TYPE_CHECKING:
    from games.lab.distillation import Distilled


def distill(
    game_name: GameName,
    brain: Annotated[str, typer.Argument(metavar="BRAIN", help="The teacher, by its name or path.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The tree to write. It ends in .yaml.")],
    leaves: Annotated[int, typer.Option(metavar="N", help="The most leaves that the tree may have.")] = 40,
    against: Against = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="N", help="How long to take. Default: 100.")
    ] = None,
    rounds: BudgetRounds = None,
    seed: Seed = None,
    map_name: MapName = None,
    rules: RulesName = None,
    jobs: AllJobs = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Turn any brain, such as a network, into a behaviour tree that you can read."""
    from games.engine.files import folders
    from games.engine.system import extras
    from games.lab.experiment import Options, prepare

    game, jobs = load_game(game_name), console.job_count(jobs, None)
    options = Options(game, brain, tuple(against or ()), seed, map_name, rules, seconds, rounds, jobs)
    teacher, _ = prepare(options)  # this reads every input, so that `out` cannot replace one
    claim_tree(out, force)
    extras.require("distill")
    from games.lab import distillation

    with console.progress_reporter() as tell:
        distilled = distillation.distill(options, leaves, tell)
    folders.write_atomically(out, distilled.brain.source)
    if as_json:
        console.print_json({"file": str(out)} | distilled.to_json())
    else:
        _print(distilled, teacher.name, game.rivals)
        print(
            "Watch it:",
            command_line("mindfield", "play", game.name, *game.lineups.preview(folders.as_path(out))),
        )
    if distilled.stopped:
        raise typer.Exit(console.INTERRUPTED)


def claim_tree(out: Path, force: bool) -> None:
    from games.engine.files import formats

    console.claim(out, force)
    if formats.claimed_by(out) is not formats.Format.YAML:
        raise InputError(f"{out}: the tree needs a name that ends in .yaml")


def _print(distilled: "Distilled", teacher: str, by_wins: bool) -> None:
    print(f"The tree has {distilled.leaves} leaves. The seed was {distilled.seed}.")
    print(f"It agrees with {teacher} on {distilled.exact_agreement:.1%} of decisions in fresh rounds.")
    print("  By channel:", ", ".join(f"{name} {share:.1%}" for name, share in distilled.agreement.items()))
    if check := distilled.check:
        shown = "{:.1%}".format if by_wins else "{:.4g}".format
        both = {teacher: check.before, "the tree": check.after}
        rows = [
            [name, shown(each.merit), f"{shown(each.low)} to {shown(each.high)}"]
            for name, each in both.items()
        ]
        against = f" against {', '.join(distilled.rivals)}" if distilled.rivals else ""
        print()
        console.print_table(
            f"On {check.rounds:,} fresh rounds{against}",
            ["", "win rate" if by_wins else "score", "95% interval"],
            rows,
        )
