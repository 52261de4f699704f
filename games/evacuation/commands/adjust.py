"""The command `adjust`."""

import operator
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from games.lab import console
from games.lab.console import AsJson, Force, Jobs, MapName, RulesName, Seed


def adjust(
    brain: Annotated[
        str, typer.Argument(metavar="[BRAIN]", help="An evacuation brain.")
    ] = "builtin:formation",
    map_name: MapName = None,
    rules: RulesName = None,
    seed: Seed = None,
    generations: Annotated[int, typer.Option(min=1, max=1000, metavar="N", help="Of 36 runs each.")] = 8,
    rounds: Annotated[int, typer.Option(min=2, max=1000, metavar="N", help="Fresh seeds to test on.")] = 20,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Default: the preset `adjusted` in your folder.")
    ] = None,
    jobs: Jobs = 2,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Tune a crowd's manners to cut an evacuation's time and crowding, and write them as a rules file."""
    from ai.arrays import Json
    from games.engine.files import folders
    from games.engine.session.requests import fresh_seed
    from games.engine.system.workers import job_runner
    from games.evacuation.commands.adjustment_tables import before_and_after, manners
    from games.evacuation.experiments import adjustment
    from games.evacuation.experiments.headless import HeadlessRun
    from games.evacuation.game import Evacuation
    from games.lab.report import Report

    seed = fresh_seed() if seed is None else seed
    run = HeadlessRun(map_name or folders.builtin(Evacuation.default_map), brain, seed, rules=rules)
    setup = run.setup  # which reads the inputs
    path = out or folders.home() / setup.game / "presets" / adjustment.RULES_FILE
    console.claim(path, force)
    with console.progress_reporter() as tell, job_runner(jobs) as runner:

        def run_all(doing: str, tasks: Sequence[Callable[[], Json]]) -> list[Json]:
            results = []
            for result in runner.in_order(operator.call, tasks):
                results.append(result)
                tell(doing, len(results), len(tasks))
            return results

        adjusted = adjustment.adjust(run, run_all, generations, adjustment.TUNING_SEEDS, rounds)
    folders.write_atomically(path, adjusted.as_rules())
    report = Report("", "", "", [manners(adjusted), before_and_after(adjusted)])
    if as_json:
        console.print_json({"seed": seed, "file": str(path), "tables": report.tables()})
        return
    console.print_report(report)
    print(f"Seed {seed}. Wrote {path}, for --rules.")
