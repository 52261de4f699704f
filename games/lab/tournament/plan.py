"""Decides and checks everything about a tournament. After this, nothing reads the user's files."""

import hashlib
import json
import math
import os
from dataclasses import dataclass

import numpy as np

from ai.arrays import Ints, Json
from ai.messages import N_
from ai.rng import CounterRng
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.names import builtin_map
from games.engine.session.requests import fresh_seed
from games.engine.setup import BrainFile, Request
from games.lab.executors import version_of
from games.lab.tournament.entrants import Entry, count_students, gather
from games.lab.tournament.map_setup import PLACEHOLDERS, MapSetup
from games.lab.tournament.options import DEFAULT_ROUNDS, Problem, Tournament

MAX_ROUNDS = 2_000_000  # over all pairings


@dataclass(frozen=True)
class TournamentPlan:
    game: Game
    seed: int
    rounds: int  # for each pairing of rivals, or else for each entrant
    entries: list[Entry]
    left_out: list[Problem]
    map_setups: list[MapSetup]  # one for each map
    trial_setup: MapSetup  # where each entrant first plays alone

    @property
    def sides(self) -> int:
        """The number of entrants in a round."""
        return len(self.map_setups[0].agents)

    @property
    def seeds(self) -> Ints:
        """Every pairing plays each of these seeds once from each side. The seeds use the maps in turn."""
        keys = CounterRng.seeded(self.seed, np.arange(math.ceil(self.rounds / self.sides))).keys
        return (keys >> np.uint64(33)).astype(np.int64)

    def manifest(self) -> Json:
        """Describes all that the results depend on. It is stored with them."""
        entrants = [
            {"name": brain.name, "kind": brain.kind, "fingerprint": _fingerprint_of_brain(brain)}
            for brain in (entry.brain for entry in self.entries)
        ]
        setups = [map_setup.setup for map_setup in self.map_setups]
        return {
            "game": self.game.name,
            "rivals": self.game.rivals,
            "version": version_of(self.game),
            "seed": self.seed,
            "rounds": self.rounds,
            "maps": [{"name": s.map.name, "fingerprint": _fingerprint_of(s.map.body)} for s in setups],
            "rules": _fingerprint_of(setups[0].rules),
            "cast": _fingerprint(*(brain.source for brain in setups[0].brains)),
            "entrants": entrants,
            "students": count_students(self.entries, self.left_out),
        }


def make_plan(tournament: Tournament, earlier: Json) -> TournamentPlan:
    """`earlier` is the manifest of the run that is resumed, if any. It supplies the options that were not given."""
    game = tournament.game
    seed = earlier.get("seed", fresh_seed()) if tournament.seed is None else tournament.seed
    rounds = earlier.get("rounds", DEFAULT_ROUNDS) if tournament.rounds is None else tournament.rounds
    entries, left_out = gather(game, tournament.entrants)

    alone = game.lineups.facing(PLACEHOLDERS[0], game.lineups.builtin(game.lineups.first_opponent))
    maps = list(dict.fromkeys(tournament.maps)) or [builtin_map(game)]
    lineup = PLACEHOLDERS if game.rivals else alone
    map_setups = [MapSetup.of(game, Request(lineup, name, seed, tournament.rules)) for name in maps]
    trial_setup = MapSetup.of(game, Request(alone, maps[0], seed, tournament.rules))

    least = len(map_setups[0].agents) * (len(maps) - 1) + 1
    if rounds < least:
        problem = N_("{count} maps need at least {least} rounds, not {rounds}")
        raise InputError(problem, count=len(maps), least=least, rounds=rounds)
    if (total := rounds * math.comb(len(entries), 2)) > MAX_ROUNDS:
        problem = N_("rounds × pairings may come to at most {limit:,}, not {total:,}")
        raise InputError(problem, limit=MAX_ROUNDS, total=total)
    return TournamentPlan(game, seed, rounds, entries, left_out, map_setups, trial_setup)


def first_change(earlier: Json, now: Json) -> str | None:
    """Names a difference between two manifests that prevents resuming, if there is one."""
    for key in ("game", "version", "seed", "rounds"):
        if earlier[key] != now[key]:
            return N_("it was started with {key} {old}, not {new}", key=key, old=earlier[key], new=now[key])
    for key, item in (("entrants", N_("the brain {name!r}")), ("maps", N_("the map {name!r}"))):
        before, after = ({each["name"]: each for each in manifest[key]} for manifest in (earlier, now))
        for name in before | after:
            if before.get(name) != after.get(name):
                change = N_("{item} has changed") if name in after else N_("{item} is missing")
                return (change if name in before else N_("{item} is new")).format(item=item.format(name=name))
        if earlier[key] != now[key]:
            items = N_("the maps") if key == "maps" else N_("the brains")
            problem = N_("it was started with {items} in another order: {names}")
            return problem.format(items=items, names=", ".join(before))
    if earlier["rules"] != now["rules"]:
        return N_("the rules have changed")
    return N_("the brains in the other seats have changed") if earlier["cast"] != now["cast"] else None


def _fingerprint(*sources: bytes) -> str:
    return hashlib.sha256(b"\0".join(sources)).hexdigest()[:16]


def _fingerprint_of_brain(brain: BrainFile) -> str:
    """It covers a Python brain's modules and data files too, with their names."""
    files = brain.bundle.files if brain.bundle else {}
    others = [place for place in files if brain.bundle and place != brain.bundle.main]
    parts = [part for place in others for part in (os.fsencode(place), files[place])]
    return _fingerprint(brain.source, *parts)


def _fingerprint_of(document: Json | None) -> str:
    return _fingerprint(json.dumps(document, sort_keys=True).encode())
