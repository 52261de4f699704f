"""`adjust`"""

from contextlib import nullcontext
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
    from games.engine.files import folders
    from games.engine.session.requests import fresh_seed
    from games.engine.system.workers import worker_pool
    from games.evacuation.experiments import adjustment
    from games.evacuation.experiments.trial import HeadlessRun
    from games.evacuation.game import Evacuation
    from games.lab.report import Report
    from games.studies.adjustment import FULL, RULES_FILE, before_and_after, manners
    from games.studies.context import StudyContext

    seed = fresh_seed() if seed is None else seed
    trial = HeadlessRun(map_name or folders.builtin(Evacuation.default_map), brain, seed, rules=rules)
    setup = trial.setup  # which reads the inputs
    path = out or folders.home() / setup.game / "presets" / RULES_FILE
    console.claim(path, force)
    with console.telling() as tell, worker_pool(jobs) if jobs > 1 else nullcontext() as pool:
        adjusted = adjustment.adjust(
            trial, StudyContext(path.parent, pool, tell).each, generations, FULL.seeds, rounds
        )
    folders.write_atomically(path, adjusted.as_rules())
    report = Report("", "", "", [manners(adjusted), before_and_after(adjusted)])
    if as_json:
        console.print_json({"seed": seed, "file": str(path), "tables": report.tables()})
        return
    console.print_report(report)
    print(f"Seed {seed}. Wrote {path}, for --rules.")
