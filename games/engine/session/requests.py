"""Turns a request (names and paths) into a setup (checked data)."""

import secrets
from collections.abc import Mapping, Sequence
from itertools import repeat
from pathlib import Path
from typing import Any

from ai.arrays import Json
from ai.messages import N_, shipped_name
from ai.schema import keyword, parse
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.files.documents import load_document
from games.engine.files.shown_names import name_of_file
from games.engine.game import Game
from games.engine.lineups import split_team
from games.engine.setup import Agent, BrainFile, MapFile, Request, Setup
from games.engine.system import notices

MAX_SEED = 2**63 - 1


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def read_seed(text: str) -> int | None:
    """Reads a seed that a user typed. Empty text gives None, which asks for a fresh seed."""
    if text and not (text.isdecimal() and int(text) <= MAX_SEED):
        raise InputError("a seed is a whole number of 0 or more, not {text!r}", text=text)
    return int(text) if text else None


def build_setup(game: Game, request: Request, ready: Mapping[str, BrainFile] | None = None) -> Setup:
    """`ready` has brains that are not to be looked for in files, by the names that the request uses."""
    seed = fresh_seed() if request.seed is None else request.seed
    if not 0 <= seed <= MAX_SEED:
        raise InputError("a seed is a whole number from 0 to {limit}, not {seed}", limit=MAX_SEED, seed=seed)
    asked = folders.builtin(game.default_map) if request.map is None else request.map
    map_file = asked if isinstance(asked, MapFile) else load_map(game, asked)
    entrants = game.lineups.entrants(request.brains or game.lineups.default, map_file)
    names = list(dict.fromkeys(name for entrant in entrants for name in entrant.brains))
    named = {part for name in request.brains for part in split_team(name)}  # the game filled in the others
    brains = {
        name: (ready or {}).get(name) or load_brain(game, name if name in named else folders.builtin(name))
        for name in names
    }

    def title(part: str) -> str:
        return brains[part].name if part in brains else folders.bare(part)

    agents = [
        Agent(names.index(name), number, entrant.team, band)
        for number, entrant in enumerate(entrants)
        for name, band in zip(entrant.brains, entrant.bands or repeat(0), strict=False)
    ]
    return Setup(
        game=game.name,
        seed=seed,
        rules=load_rules(game, request.rules),
        map=map_file,
        entrants=tuple("+".join(map(title, split_team(entrant.name))) for entrant in entrants),
        brains=tuple(brains.values()),
        agents=tuple(agents),
        rotates=game.rivals,
        rotation=request.rotation,
        preset=_preset_name(game, request.rules) if request.rules else "",
        briefing=request.briefing,
        profiles=request.profiles,
    )


def _preset_name(game: Game, rules: str) -> str:
    return name_of_file(Path(folders.bare(rules)).stem, folders.find(game.name, "presets", rules))


def usual_lineup(game: Game, map_file: MapFile | None = None) -> list[str]:
    """Lists the shipped brains that play when nobody is named, on this map or else on the default one."""
    map_file = map_file or load_map(game, folders.builtin(game.default_map))
    entrants = game.lineups.entrants(game.lineups.default, map_file)
    return [game.lineups.builtin(entrant.name) for entrant in entrants]


def can_seat(game: Game, names: Sequence[str], map_file: MapFile) -> bool:
    try:
        game.lineups.entrants(names, map_file)
    except InputError:
        return False
    return True


def seated_rivals(game: Game, rivals: Sequence[str], ready: Mapping[str, BrainFile]) -> Sequence[str]:
    """Returns the rivals or, with a notice, none of them in a game that a brain plays alone."""
    if not rivals or game.lineups.opponent_place is not None:
        return rivals
    for rival in rivals:  # a misspelt name is still a mistake
        build_setup(game, Request((rival,)), ready)
    notices.give_once(
        N_("{game} has no seat for a rival, so each brain plays alone on the same seeds", game=game.name)
    )
    return ()


def load_map(game: Game, name: str | Path) -> MapFile:
    if isinstance(name, str):
        name = folders.spell(game.name, "maps", name, game.generated_maps)
        if name in map(folders.builtin, game.generated_maps):
            return MapFile(shipped_name(folders.bare(name)))
    path = folders.find(game.name, "maps", name, game.generated_maps)
    document = load_document(path)
    document.expect("map", game.name)
    written = document.parse(game.map_schema)
    for warning in written.lint():
        notices.give_once(document.remark(warning))
    body = written.model_dump(mode="json", by_alias=True)
    return MapFile(name_of_file(document.heading.name or formats.stem(path), path), body)


def load_rules(game: Game, overrides: str | Path | None = None) -> Json:
    """Loads the game's rules.yaml, and lays a preset or a file of overrides over it."""
    paths = [folders.DATA / game.name / "rules.yaml"]
    if overrides is not None:
        paths.append(folders.find(game.name, "presets", overrides))
    rules: Json = {}
    for path in paths:
        document = load_document(path)
        document.expect("rules", game.name)
        with document.locate_errors():
            checked = parse(game.rules_schema, overlay(rules, document.body))
        rules = checked.model_dump(mode="json", by_alias=True)
    return rules


def overlay(base: Any, changes: Any) -> Any:
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {keyword(key): overlay(base.get(keyword(key)), value) for key, value in changes.items()}
