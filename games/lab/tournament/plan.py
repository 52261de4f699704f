"""Decides and checks everything about a tournament. After this, nothing reads the user's files."""

import hashlib
import json
import math
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Array, Ints, Json
from ai.messages import N_
from ai.rng import CounterRng
from games.engine import names
from games.engine.authoring.listing import free_name
from games.engine.brains.bundling import bundled
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.session.requests import fresh_seed, seated_rivals
from games.engine.setup import BrainFile, Request, Setup
from games.engine.system.privacy import without_home_in
from games.lab.executors import version_of
from games.lab.sparring.partner import ready_brains
from games.lab.text import one_line
from games.lab.tournament.entrants import Entry, count_students, gather
from games.lab.tournament.map_setup import PLACEHOLDERS, MapSetup
from games.lab.tournament.options import DEFAULT_ROUNDS, Problem, Tournament
from games.lab.tournament.results_db import Matchup, matchups_of

MAX_ROUNDS = 2_000_000  # over all pairings
MAX_RIVALS = 50

_LISTS = {  # of a manifest, with the words for one item and for all
    "entrants": (N_("the brain {name!r}"), N_("the brains")),
    "against": (N_("the rival {name!r}"), N_("the rivals")),
    "maps": (N_("the map {name!r}"), N_("the maps")),
}


@dataclass(frozen=True)
class TournamentPlan:
    game: Game
    seed: int
    rounds: int  # for each pairing, or for each entrant if it has no rival
    entries: list[Entry]
    left_out: list[Problem]
    against: list[str]  # the names of the rivals that every entrant plays
    matchups: list[Matchup]
    map_setups: list[MapSetup]  # one for each matchup
    trial_setup: MapSetup  # where each entrant first plays alone

    @property
    def sides(self) -> int:
        """The number of entrants in a round."""
        return len(self.map_setups[0].agents)

    @property
    def map_count(self) -> int:
        return self.matchups[-1].map + 1

    @property
    def rounds_on_a_seed(self) -> int:
        return 2 if self.game.rivals else 1

    @property
    def seeds(self) -> Ints:
        """Every pairing plays each of these seeds once from each side. The seeds use the maps in turn."""
        keys = CounterRng.seeded(self.seed, np.arange(math.ceil(self.rounds / self.rounds_on_a_seed))).keys
        return (keys >> np.uint64(33)).astype(np.int64)

    def setup_of(self, round_: Array) -> Setup:
        """Gives the match whose first round is this stored one."""
        brains = [self.entries[entrant].brain for entrant in round_["entrants"][: self.sides]]
        return replace(self.map_setups[round_["matchup"]].seat(brains), seed=int(round_["seed"]))

    def manifest(self) -> Json:
        """Describes all that the results depend on. It is stored with them."""
        entrants = [
            {"name": brain.name, "kind": brain.kind, "fingerprint": _fingerprint_of_brain(brain)}
            for brain in (entry.brain for entry in self.entries)
        ]
        setups = [map_setup.setup for map_setup in self.map_setups]
        against = zip(self.against, setups[:: len(setups) // (len(self.against) or 1)], strict=False)
        maps = [setup.map for setup in setups[: self.map_count]]
        return {
            "game": self.game.name,
            "rivals": self.sides > 1,
            "version": version_of(self.game),
            "seed": self.seed,
            "rounds": self.rounds,
            "maps": [{"name": each.name, "fingerprint": _fingerprint_of(each.body)} for each in maps],
            "rules": _fingerprint_of(setups[0].rules),
            "cast": _fingerprint(*(brain.source for brain in setups[0].brains)),
            "entrants": entrants,
            "students": count_students(self.entries, self.left_out),
            "against": [
                {"name": name, "fingerprint": _fingerprint_of_cast(setup)} for name, setup in against
            ],
            "seats": self.matchups[-1].seat + 1,
        }


def make_plan(tournament: Tournament, earlier: Json) -> TournamentPlan:
    """`earlier` is the manifest of the run that is resumed, if any. It supplies the options that were not given."""
    game = tournament.game
    seed = earlier.get("seed", fresh_seed()) if tournament.seed is None else tournament.seed
    rounds = earlier.get("rounds", DEFAULT_ROUNDS) if tournament.rounds is None else tournament.rounds
    entries, left_out = gather(game, tournament.entrants, tournament.ready, 1 if tournament.against else 2)

    maps = list(dict.fromkeys(tournament.maps)) or [names.builtin_map(game)]
    ready = {**ready_brains(game, tournament.against), **tournament.ready}

    def setups_of(lineup: tuple[str, ...], maps: Sequence[str] = maps) -> list[MapSetup]:
        requests = (Request(lineup, name, seed, tournament.rules) for name in maps)
        return [_with_bundles(MapSetup.of(game, request, ready)) for request in requests]

    alone = game.lineups.facing(PLACEHOLDERS[0], game.lineups.builtin(game.lineups.first_opponent))
    [trial_setup] = setups_of(alone, maps[:1])
    seats, by_rival = 2 if game.rivals else 1, dict[str, list[MapSetup]]()
    for lineup in _lineups_against(tournament, ready):
        setups = [each for seated in (lineup, lineup[::-1])[:seats] for each in setups_of(seated)]
        if all(setups[0] != others[0] for others in by_rival.values()):  # it may be named in two ways
            name = free_name(one_line(setups[0].setup.entrants[-1]), {name.lower() for name in by_rival})
            by_rival[name] = setups
    map_setups = [each for setups in by_rival.values() for each in setups]
    matchups = matchups_of(len(by_rival), seats if by_rival else 1, len(maps))

    if rounds < (least := seats * (len(maps) - 1) + 1):
        problem = N_("{count} maps need at least {least} rounds, not {rounds}")
        raise InputError(problem, count=len(maps), least=least, rounds=rounds)
    if (total := rounds * max(math.comb(len(entries), 2), len(entries) * len(by_rival))) > MAX_ROUNDS:
        problem = N_("rounds × pairings may come to at most {limit:,}, not {total:,}")
        raise InputError(problem, limit=MAX_ROUNDS, total=total)
    map_setups = map_setups or setups_of(PLACEHOLDERS if game.rivals else alone)
    return TournamentPlan(
        game, seed, rounds, entries, left_out, list(by_rival), matchups, map_setups, trial_setup
    )


def _lineups_against(tournament: Tournament, ready: Mapping[str, BrainFile]) -> list[tuple[str, ...]]:
    game, rivals = tournament.game, names.typed(tournament.game, tournament.against)
    if len(rivals) > MAX_RIVALS:
        raise InputError("a tournament takes at most {limit} rivals", limit=MAX_RIVALS)
    return [game.lineups.facing(PLACEHOLDERS[0], rival) for rival in seated_rivals(game, rivals, ready)]


def _with_bundles(map_setup: MapSetup) -> MapSetup:
    """A rival's files travel with the batches, as an entrant's do."""
    if map_setup.setup.humans:
        raise InputError("`human` needs a window: a tournament is for brains")
    brains = (brain if brain.name in PLACEHOLDERS else bundled(brain) for brain in map_setup.setup.brains)
    return replace(map_setup, setup=replace(map_setup.setup, brains=tuple(brains)))


def first_change(earlier: Json, now: Json, finished: bool) -> str | None:
    """Names a difference between two manifests that prevents resuming, if there is one.

    Another version may resume a `finished` tournament, since it adds no rounds to those of the earlier one.
    """
    earlier, now = without_home_in([earlier, now])  # a stored manifest hides the home folder
    for key in ("game", "seed", "rounds") if finished else ("game", "version", "seed", "rounds"):
        if earlier[key] != now[key]:
            return N_("it was started with {key} {old}, not {new}", key=key, old=earlier[key], new=now[key])
    for key, (item, items) in _LISTS.items():
        before, after = (
            {each["name"]: each for each in manifest.get(key, ())} for manifest in (earlier, now)
        )
        for name in before | after:
            if before.get(name) != after.get(name):
                change = N_("{item} has changed") if name in after else N_("{item} is missing")
                return (change if name in before else N_("{item} is new")).format(item=item.format(name=name))
        if earlier.get(key, []) != now[key]:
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


def _fingerprint_of_cast(setup: Setup) -> str:
    return _fingerprint(*(_fingerprint_of_brain(brain).encode() for brain in setup.brains))


def _fingerprint_of(document: Json | None) -> str:
    return _fingerprint(json.dumps(document, sort_keys=True).encode())
