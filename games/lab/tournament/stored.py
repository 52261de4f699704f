"""Reads a tournament from its folder: its standings, what was asked for, and single rounds."""

import math
import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from ai.arrays import Array, Json
from ai.messages import N_
from games.engine import names
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.lineups import split_team
from games.engine.setup import Setup
from games.engine.system.privacy import with_home_in
from games.lab.report import PAGE
from games.lab.tournament.disqualification import PlayedBatches
from games.lab.tournament.highlights import typical_first
from games.lab.tournament.options import Problem, Progress, Tournament
from games.lab.tournament.plan import first_change, make_plan
from games.lab.tournament.results_db import DATABASE, ResultsDatabase, open_results
from games.lab.tournament.table import Table
from games.lab.tournament.usage_summary import UsageSummary


def progress_of(doing: str, manifest: Json, left_out: list[Problem], played: PlayedBatches) -> Progress:
    remaining, count = len(manifest["entrants"]) - len(played.stalled), len(played.batches)
    pairings = (
        math.comb(remaining, 2) if manifest["rivals"] else remaining * len(manifest.get("against") or [""])
    )
    total = manifest["rounds"] * pairings
    return Progress(
        doing, played.rounds, total, lambda: Table(manifest, left_out, played.batches[:count]).so_far()
    )


def read(folder: Path) -> Progress:
    with open_results(_existing(folder)) as results:
        manifest, played = _manifest(results, folder), PlayedBatches(results.batches().values())
        left_out = [Problem(*row) for row in results.left_out()]
        progress = progress_of(N_("Interrupted"), manifest, left_out, played)
        if not os.path.isfile(folder / PAGE):
            return progress
        table = Table(manifest, left_out, played.batches)
        stats = UsageSummary(results.notes(table.counted.batches)).stats()
    return Progress(N_("Finished"), progress.total, progress.total, lambda: table.final(stats), folder / PAGE)


def request_of(tournament: Tournament) -> Json:
    """Spells the tournament's files so that `recall` finds them from any working folder."""

    def spelt(name: str, folder: str = "brains") -> str:
        if name in tournament.ready:
            return name
        path, settings = folders.split_settings(name) if folder == "brains" else (name, "")
        spelling = names.for_report(tournament.game, path, folder)
        is_path = folders.bare(spelling) == spelling
        return (str(Path(os.path.expanduser(spelling)).absolute()) if is_path else spelling) + settings

    return {
        "entrants": [spelt(name) for name in tournament.entrants],
        "against": ["+".join(map(spelt, split_team(name))) for name in tournament.against],
        "maps": [spelt(name, "maps") for name in tournament.maps],
        "rules": tournament.rules and spelt(tournament.rules, "presets"),
    }


def recall(game: Game, folder: Path) -> Tournament:
    with open_results(_existing(folder)) as results:
        if not (request := with_home_in(_manifest(results, folder).get("request"))):
            return Tournament(game, (), folder)
    entrants, against, maps = (tuple(request[key]) for key in ("entrants", "against", "maps"))
    return Tournament(game, entrants, folder, maps=maps, rules=request["rules"], against=against)


def round_between(tournament: Tournament, name: str, other: str) -> Setup:
    folder = tournament.folder
    with open_results(_existing(folder)) as results:
        manifest = _manifest(results, folder)
        table = Table(manifest, [], results.batches().values())
    if "request" in manifest:
        tournament = replace(recall(tournament.game, folder), ready=tournament.ready)
    if not tournament.entrants:
        raise InputError(
            "{folder}: the version that played this tournament did not note its files", folder=folder
        )
    plan = make_plan(tournament, manifest)
    if change := first_change(manifest, plan.manifest(), finished=True):
        raise InputError("the round cannot be played again, because {change}", change=change)
    numbers = [table.names.index(each) for each in dict.fromkeys((name, other)) if each in table.names]
    if len(numbers) < 2 or not len(rounds := _rounds_between(table, *numbers)):
        raise InputError("{name} and {other} have no round in common yet", name=name, other=other)
    return plan.setup_of(rounds[0])


def _rounds_between(table: Table, entrant: int, other: int) -> Array:
    """Lists the rounds that tell most about the two, the best first."""
    rounds = table.counted.rounds
    if table.rivals:
        met = rounds[np.isin(rounds["entrants"], (entrant, other)).all(axis=1)]
        losers = table.losers(met)
        commonest = max(sorted(set(losers.tolist())), key=losers.tolist().count, default=entrant)
        return typical_first(met[losers == commonest])
    own, theirs = (rounds[rounds["entrants"][:, 0] == each] for each in (entrant, other))
    own_keys, their_keys = (each["seed"] * len(table.matchups) + each["matchup"] for each in (own, theirs))
    _, here, there = np.intersect1d(own_keys, their_keys, return_indices=True)
    leads = own["scores"][here, 0] - theirs["scores"][there, 0]
    telling: Array = own[here[np.argsort(-leads * np.sign(leads.sum()), kind="stable")]]
    return telling


def _existing(folder: Path) -> Path:
    if not os.path.isfile(folder / DATABASE):
        raise InputError("{folder}: there is no tournament here", folder=folder)
    return folder


def _manifest(results: ResultsDatabase, folder: Path) -> Json:
    if not (manifest := results.manifest()):
        raise InputError("{folder}: there is no tournament here", folder=folder)
    return manifest
