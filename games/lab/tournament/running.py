"""A tournament from start to finish: plan it, deal the heats, play and store them, write the report."""

import functools
import math
import os
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from ai.arrays import Json
from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.system.privacy import without_home_in
from games.lab.report import PAGE
from games.lab.tournament import disqualification
from games.lab.tournament.executors import cluster_crew, local_crew
from games.lab.tournament.highlights import record_highlights
from games.lab.tournament.options import Problem, Progress, Standings, Tournament
from games.lab.tournament.plan import TournamentPlan, draw_up, first_change
from games.lab.tournament.results_db import (
    DATABASE,
    BatchResult,
    ResultsDatabase,
    check_ownership,
    open_ledger,
)
from games.lab.tournament.schedule import TournamentBatch, deal
from games.lab.tournament.table import Table
from games.lab.tournament.usage_summary import UsageSummary


def run(tournament: Tournament) -> Generator[Progress, None, None]:
    folder, earlier = tournament.folder, _earlier_manifest(tournament)
    plan = draw_up(tournament, earlier)
    manifest, heats = plan.manifest(), deal(plan)
    if earlier and earlier["version"] != manifest["version"]:
        with open_ledger(folder) as ledger:  # with no rounds left to play, two versions' results cannot mix
            if not any(_still_to_play(heats, ledger.heats())):
                manifest["version"] = earlier["version"]
    if earlier and (change := first_change(*without_home_in([earlier, manifest]))):
        raise InputError(
            "{folder}: cannot resume, because {change}. Undo that, or start afresh with --force",
            folder=folder,
            change=change,
        )

    crew = cluster_crew(tournament.cluster) if tournament.cluster is not None else local_crew(tournament.jobs)
    with crew as hired, open_ledger(folder, afresh=tournament.force) as ledger:
        if not earlier:
            ledger.begin(manifest, plan.left_out)
            (folder / PAGE).unlink(missing_ok=True)  # it would tell of results that are gone
        played = ledger.heats()

        def progress(doing: str) -> Progress:
            return _progress(doing, manifest, plan.left_out, list(played.values()))

        for doing, audition in ((N_("Trying each brain"), True), (N_("Playing"), False)):
            yield progress(doing)
            for result in hired.work(_still_to_play([h for h in heats if h.audition == audition], played)):
                if result:
                    ledger.add(*result)
                    played[result[0].number] = result[0]
                yield progress(doing)
        yield (last := progress(N_("Writing the report")))
        standings = _conclude(tournament, plan, Table(manifest, plan.left_out, played.values()), ledger)
    yield Progress(N_("Finished"), last.total, last.total, lambda: standings, folder / PAGE)


def read(folder: Path) -> Progress:
    if not os.path.isfile(folder / DATABASE):
        raise InputError("{folder}: there is no tournament here", folder=folder)
    with open_ledger(folder) as ledger:
        if not (manifest := ledger.manifest()):
            raise InputError("{folder}: there is no tournament here", folder=folder)
        left_out, played = [Problem(*row) for row in ledger.left_out()], list(ledger.heats().values())
        progress = _progress(N_("Interrupted"), manifest, left_out, played)
        if not os.path.isfile(folder / PAGE):
            return progress
        table = Table(manifest, left_out, played)
        stats = UsageSummary(ledger.notes(table.ruling.heats)).stats()
    return Progress(N_("Finished"), progress.total, progress.total, lambda: table.final(stats), folder / PAGE)


def _earlier_manifest(tournament: Tournament) -> Json:
    """Of the run to resume, if any. Refuses a folder whose contents would be lost unasked."""
    folder = tournament.folder
    if tournament.resume and tournament.force:
        raise InputError("--resume goes on from the results so far, and --force discards them: choose one")
    folders.check_output(folder / PAGE)
    if any(
        os.path.realpath(os.path.expanduser(name)) == os.path.realpath(folder) for name in tournament.entrants
    ):
        raise InputError(
            "{folder} holds the submissions; put the results in a folder of their own", folder=folder
        )
    check_ownership(folder)
    if tournament.force:
        return {}
    if os.path.exists(folder / DATABASE):
        with open_ledger(folder) as ledger:
            earlier = ledger.manifest()
        if earlier and not tournament.resume:
            raise InputError(
                "{folder} holds a tournament; use --resume to go on, or --force to overwrite it",
                folder=folder,
            )
        if earlier:
            return earlier
    if tournament.resume:
        raise InputError(
            "{folder}: there is no tournament here to resume; leave out --resume to start one", folder=folder
        )
    if taken := [path for pattern in (PAGE, "*.csv", "*.png", "*.replay") for path in folder.glob(pattern)]:
        raise InputError(
            "{taken} exists; use --force to write the results in that folder all the same", taken=taken[0]
        )
    return {}


def _still_to_play(
    heats: Sequence[TournamentBatch], played: dict[int, BatchResult]
) -> Iterator[TournamentBatch]:
    """It leaves out a heat only if the referee is sure to: if the heats before it are in, and withdraw."""
    settled = 0  # every heat before this one is played or left out
    withdrawn = disqualification.stalled(
        heat for heat in played.values() if heats and heat.number < heats[0].number
    )
    for heat in heats:
        while settled < len(heats):
            number = heats[settled].number
            if number in played and played[number].slips:
                withdrawn = disqualification.stalled(
                    each for each in played.values() if each.number <= number
                )
            elif number not in played and not withdrawn.keys() & heats[settled].brains.keys():
                break
            settled += 1
        if heat.number not in played and not withdrawn.keys() & heat.brains.keys():
            yield heat


def _progress(
    doing: str, manifest: Json, left_out: Sequence[Problem], played: Sequence[BatchResult]
) -> Progress:
    field = len(manifest["entrants"]) - len(disqualification.stalled(played))
    total = manifest["rounds"] * (math.comb(field, 2) if manifest["rivals"] else field)
    done = min(sum(len(heat.rounds) for heat in played), total)
    table = functools.partial(Table, manifest, left_out, played)
    return Progress(doing, done, total, lambda: table().so_far())


def _conclude(
    tournament: Tournament, plan: TournamentPlan, table: Table, ledger: ResultsDatabase
) -> Standings:
    from games.lab.tournament.report import write_up  # matplotlib takes a second to import

    survey = UsageSummary(ledger.notes(table.ruling.heats))
    standings = table.final(survey.stats())
    highlights = record_highlights(plan, table, tournament.folder)
    write_up(tournament, plan, table, standings, survey, highlights).write(tournament.folder)
    return standings
