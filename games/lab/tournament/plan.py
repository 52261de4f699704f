"""A tournament, fully decided and checked: nothing after this reads the user's files."""

import hashlib
import json
import math
import os
from dataclasses import dataclass

import numpy as np

import games
from ai.arrays import Ints, Json
from ai.rng import CounterRng
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.names import builtin_map
from games.engine.session.requests import fresh_seed
from games.engine.setup import BrainFile, Request
from games.lab.tournament.entrants import Entry, count_students, gather
from games.lab.tournament.map_setup import VACANCIES, MapSetup
from games.lab.tournament.options import DEFAULT_ROUNDS, Problem, Tournament

MAX_ROUNDS = 2_000_000  # over all pairings


@dataclass(frozen=True)
class TournamentPlan:
    game: Game
    seed: int
    rounds: int  # for each pairing of rivals, or else for each entrant
    entries: list[Entry]
    left_out: list[Problem]
    stages: list[MapSetup]  # one for each map
    audition: MapSetup  # where each entrant first plays alone

    @property
    def sides(self) -> int:
        """Entrants in a round."""
        return len(self.stages[0].agents)

    @property
    def seeds(self) -> Ints:
        """Every pairing meets these, once from each side. They take the maps in turn."""
        keys = CounterRng.seeded(self.seed, np.arange(math.ceil(self.rounds / self.sides))).keys
        return (keys >> np.uint64(33)).astype(np.int64)

    def manifest(self) -> Json:
        """All that the results depend on, and all that is needed to read them."""
        entrants = [
            {"name": brain.name, "kind": brain.kind, "fingerprint": _fingerprint_of_brain(brain)}
            for brain in (entry.brain for entry in self.entries)
        ]
        setups = [stage.setup for stage in self.stages]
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


def draw_up(tournament: Tournament, earlier: Json) -> TournamentPlan:
    """`earlier` is the manifest of the run that is resumed, if one is. It gives what was not asked for."""
    game = tournament.game
    seed = earlier.get("seed", fresh_seed()) if tournament.seed is None else tournament.seed
    rounds = earlier.get("rounds", DEFAULT_ROUNDS) if tournament.rounds is None else tournament.rounds
    entries, left_out = gather(game, tournament.entrants)

    alone = game.lineups.facing(VACANCIES[0], game.lineups.builtin(game.lineups.first_opponent))
    maps = list(dict.fromkeys(tournament.maps)) or [builtin_map(game)]
    stages = [
        MapSetup.of(game, Request(VACANCIES if game.rivals else alone, name, seed, tournament.rules))
        for name in maps
    ]
    audition = MapSetup.of(game, Request(alone, maps[0], seed, tournament.rules))

    least = len(stages[0].agents) * (len(maps) - 1) + 1
    if rounds < least:
        raise InputError(
            "{count} maps need at least {least} rounds, not {rounds}",
            count=len(maps),
            least=least,
            rounds=rounds,
        )
    if (total := rounds * math.comb(len(entries), 2)) > MAX_ROUNDS:
        raise InputError(
            "rounds × pairings may come to at most {limit:,}, not {total:,}", limit=MAX_ROUNDS, total=total
        )
    return TournamentPlan(game, seed, rounds, entries, left_out, stages, audition)


def first_change(earlier: Json, now: Json) -> str | None:
    """What keeps results made under one manifest from counting under another."""
    for key in ("game", "version", "seed", "rounds"):
        if earlier[key] != now[key]:
            return f"it was started with {key} {earlier[key]}, not {now[key]}"
    for key, noun in (("entrants", "brain"), ("maps", "map")):
        before, after = ({item["name"]: item for item in manifest[key]} for manifest in (earlier, now))
        for name in before | after:
            if before.get(name) != after.get(name):
                change = "is new" if name not in before else "has changed" if name in after else "is missing"
                return f"the {noun} {name!r} {change}"
        if earlier[key] != now[key]:
            return f"it was started with the {noun}s in another order: {', '.join(before)}"
    if earlier["rules"] != now["rules"]:
        return "the rules have changed"
    return "the brains in the other seats have changed" if earlier["cast"] != now["cast"] else None


def version_of(game: Game) -> str:
    return f"{games.__version__} (rules {game.rules_version})"


def _fingerprint(*sources: bytes) -> str:
    return hashlib.sha256(b"\0".join(sources)).hexdigest()[:16]


def _fingerprint_of_brain(brain: BrainFile) -> str:
    """It covers a Python brain's modules and data files too, with their names."""
    files = brain.bundle.files if brain.bundle else {}
    others = [place for place in files if brain.bundle and place != brain.bundle.main]
    return _fingerprint(
        brain.source, *(part for place in others for part in (os.fsencode(place), files[place]))
    )


def _fingerprint_of(document: Json | None) -> str:
    return _fingerprint(json.dumps(document, sort_keys=True).encode())
