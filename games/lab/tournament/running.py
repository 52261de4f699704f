"""Runs a tournament: it makes the plan and the schedule, plays and stores the batches, and writes the report."""

import math
import os
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from ai.arrays import Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.system.privacy import without_home_in
from games.lab.executors import runner_for
from games.lab.report import PAGE
from games.lab.tournament.batch import play
from games.lab.tournament.disqualification import stalled
from games.lab.tournament.highlights import record_highlights
from games.lab.tournament.options import Problem, Progress, Standings, Tournament
from games.lab.tournament.plan import TournamentPlan, first_change, make_plan
from games.lab.tournament.results_db import (
    DATABASE,
    BatchResult,
    ResultsDatabase,
    check_ownership,
    open_results,
)
from games.lab.tournament.schedule import TournamentBatch, make_schedule
from games.lab.tournament.table import Table
from games.lab.tournament.usage_summary import UsageSummary


def run(tournament: Tournament) -> Generator[Progress, None, None]:
    folder, earlier = tournament.folder, _earlier_manifest(tournament)
    plan = make_plan(tournament, earlier)
    manifest, batches = plan.manifest(), make_schedule(plan)
    if earlier and earlier["version"] != manifest["version"]:
        with open_results(folder) as results:  # with no rounds left to play, two versions' results cannot mix
            if not any(_still_to_play(batches, results.batches())):
                manifest["version"] = earlier["version"]
    if earlier and (change := first_change(*without_home_in([earlier, manifest]))):
        problem = N_("{folder}: cannot resume, because {change}. Undo that, or start afresh with --force")
        raise InputError(problem, folder=folder, change=change)

    with (
        runner_for(tournament.jobs, tournament.cluster, _resumable) as runner,
        open_results(folder, afresh=tournament.force) as results,
    ):
        if not earlier:
            results.begin(manifest, plan.left_out)
            (folder / PAGE).unlink(missing_ok=True)  # it describes results that are gone
        played = results.batches()

        def progress(doing: str) -> Progress:
            return _progress(doing, manifest, plan.left_out, list(played.values()))

        for doing, is_trial in ((N_("Trying each brain"), True), (N_("Playing"), False)):
            yield progress(doing)
            wanted = [batch for batch in batches if batch.is_trial == is_trial]
            for result in runner.as_completed(play, _still_to_play(wanted, played)):
                if result:
                    results.add(*result)
                    played[result[0].number] = result[0]
                yield progress(doing)
        yield (last := progress(N_("Writing the report")))
        standings = _write_report(tournament, plan, Table(manifest, plan.left_out, played.values()), results)
    yield Progress(N_("Finished"), last.total, last.total, lambda: standings, folder / PAGE)


def read(folder: Path) -> Progress:
    if not os.path.isfile(folder / DATABASE):
        raise InputError("{folder}: there is no tournament here", folder=folder)
    with open_results(folder) as results:
        if not (manifest := results.manifest()):
            raise InputError("{folder}: there is no tournament here", folder=folder)
        left_out, played = [Problem(*row) for row in results.left_out()], list(results.batches().values())
        progress = _progress(N_("Interrupted"), manifest, left_out, played)
        if not os.path.isfile(folder / PAGE):
            return progress
        table = Table(manifest, left_out, played)
        stats = UsageSummary(results.notes(table.counted.batches)).stats()
    return Progress(N_("Finished"), progress.total, progress.total, lambda: table.final(stats), folder / PAGE)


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


def _still_to_play(
    batches: Sequence[TournamentBatch], played: dict[int, BatchResult]
) -> Iterator[TournamentBatch]:
    """Skips a batch only if one of its entrants is withdrawn by earlier batches that have all ended."""
    settled = 0  # every batch before this one has been played or skipped
    withdrawn = stalled(batch for batch in played.values() if batches and batch.number < batches[0].number)
    for batch in batches:
        while settled < len(batches):
            number = batches[settled].number
            if number in played and played[number].fault_records:
                withdrawn = stalled(each for each in played.values() if each.number <= number)
            elif number not in played and not withdrawn.keys() & batches[settled].brains.keys():
                break
            settled += 1
        if batch.number not in played and not withdrawn.keys() & batch.brains.keys():
            yield batch


def _progress(
    doing: str, manifest: Json, left_out: Sequence[Problem], played: Sequence[BatchResult]
) -> Progress:
    remaining = len(manifest["entrants"]) - len(stalled(played))
    total = manifest["rounds"] * (math.comb(remaining, 2) if manifest["rivals"] else remaining)
    done = min(sum(len(batch.rounds) for batch in played), total)
    return Progress(doing, done, total, lambda: Table(manifest, left_out, played).so_far())


def _write_report(
    tournament: Tournament, plan: TournamentPlan, table: Table, results: ResultsDatabase
) -> Standings:
    from games.lab.tournament.report import build_report  # matplotlib takes a second to import

    summary = UsageSummary(results.notes(table.counted.batches))
    standings = table.final(summary.stats())
    highlights = record_highlights(plan, table, tournament.folder)
    build_report(tournament, plan, table, standings, summary, highlights).write(tournament.folder)
    return standings


def _resumable(problem: str) -> str:
    return N_("{problem}. The finished rounds are kept: go on with --resume", problem=problem)
