"""Runs a tournament: it makes the plan and the schedule, plays and stores the batches, and writes the report."""

import os
from collections.abc import Generator
from pathlib import Path

from ai.arrays import Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.lab.executors import runner_for
from games.lab.report import PAGE
from games.lab.tournament.batch import play
from games.lab.tournament.disqualification import PlayedBatches
from games.lab.tournament.highlights import record_highlights
from games.lab.tournament.options import Progress, Tournament
from games.lab.tournament.plan import first_change, make_plan
from games.lab.tournament.results_db import DATABASE, check_ownership, open_results
from games.lab.tournament.schedule import make_schedule
from games.lab.tournament.stored import progress_of, request_of
from games.lab.tournament.table import Table
from games.lab.tournament.usage_summary import UsageSummary


def run(tournament: Tournament) -> Generator[Progress, None, None]:
    folder, earlier = tournament.folder, _earlier_manifest(tournament)
    plan = make_plan(tournament, earlier)
    manifest = plan.manifest() | {"request": request_of(tournament)}
    if earlier:
        _check_resumable(folder, earlier, manifest)
    # Another version's schedule may be divided differently, and it has nothing left to play anyway.
    batches = [] if earlier and earlier["version"] != manifest["version"] else make_schedule(plan)

    with (
        runner_for(tournament.jobs, tournament.cluster, _resumable) as runner,
        open_results(folder, afresh=tournament.force) as results,
    ):
        if not earlier:
            results.begin(manifest, plan.left_out)
            (folder / PAGE).unlink(missing_ok=True)  # it describes results that are gone
        played = PlayedBatches(results.batches().values())

        def progress(doing: str) -> Progress:
            return progress_of(doing, manifest, plan.left_out, played)

        for doing, is_trial in ((N_("Trying each brain"), True), (N_("Playing"), False)):
            yield progress(doing)
            wanted = [batch for batch in batches if batch.is_trial == is_trial]
            for result in runner.as_completed(play, played.still_to_play(wanted)):
                if result:
                    results.add(*result)
                    played.add(result[0])
                yield progress(doing)
        table = Table(manifest, plan.left_out, played.batches)
        summary = UsageSummary(results.notes(table.counted.batches))
        standings, last = table.final(summary.stats()), progress(N_("Writing the report"))
        if tournament.with_report:
            from games.lab.tournament.report import build_report  # matplotlib takes a second to import

            yield (recording := progress(N_("Recording rounds to watch")))
            highlights = yield from record_highlights(plan, table, folder, runner, recording)
            yield last
            build_report(tournament, plan, table, standings, summary, highlights).write(folder)
    page = folder / PAGE if tournament.with_report else None
    yield Progress(N_("Finished"), last.total, last.total, lambda: standings, page)


def _check_resumable(folder: Path, earlier: Json, manifest: Json) -> None:
    with open_results(folder) as results:
        so_far = progress_of("", earlier, [], PlayedBatches(results.batches().values()))
    if change := first_change(earlier, manifest, finished=so_far.done >= so_far.total):
        problem = N_("{folder}: cannot resume, because {change}. Undo that, or start afresh with --force")
        raise InputError(problem, folder=folder, change=change)


def _earlier_manifest(tournament: Tournament) -> Json:
    """Reads the manifest of the run to resume, if any. It refuses a folder whose files would be overwritten."""
    folder = tournament.folder
    if tournament.resume and tournament.force:
        raise InputError("--resume goes on from the results so far, and --force discards them: choose one")
    folders.check_output(folder / PAGE)
    entrants = [os.path.realpath(os.path.expanduser(name)) for name in tournament.entrants]
    if os.path.realpath(folder) in entrants:
        problem = N_("{folder} holds the submissions; put the results in a folder of their own")
        raise InputError(problem, folder=folder)
    check_ownership(folder)
    if tournament.force:
        return {}
    if os.path.exists(folder / DATABASE):
        with open_results(folder) as results:
            earlier = results.manifest()
        if earlier and not tournament.resume:
            problem = N_("{folder} holds a tournament; use --resume to go on, or --force to overwrite it")
            raise InputError(problem, folder=folder)
        if earlier:
            return earlier
    if tournament.resume:
        problem = N_("{folder}: there is no tournament here to resume; leave out --resume to start one")
        raise InputError(problem, folder=folder)
    if taken := [path for pattern in (PAGE, "*.csv", "*.png", "*.replay") for path in folder.glob(pattern)]:
        problem = N_("{taken} exists; use --force to write the results in that folder all the same")
        raise InputError(problem, taken=taken[0])
    return {}


def _resumable(problem: str) -> str:
    return N_("{problem}. The finished rounds are kept: go on with --resume", problem=problem)
