"""The `match` command."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.engine.files import folders, inputs
from games.lab import console
from games.lab.console import AsJson, BrainNames, Force, GameName, Jobs, MapName, RulesName, Seed

if TYPE_CHECKING:
    from games.engine.session.results import RoundResult
    from games.engine.setup import Setup
    from games.engine.storage.user_data import Storage

MAX_ROUNDS = 10_000_000


def match(
    game_name: GameName,
    brains: BrainNames = None,
    rounds: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_ROUNDS, metavar="N", help="How many to play. Default: 1, or up to --round."
        ),
    ] = None,
    seed: Seed = None,
    map_name: MapName = None,
    rules: RulesName = None,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Record a round here instead of in your folder."),
    ] = None,
    recorded: Annotated[
        int,
        typer.Option(
            "--round", min=1, max=MAX_ROUNDS, metavar="N", help="The round to record, counting from 1."
        ),
    ] = 1,
    table: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a CSV with a row for each round and brain.")
    ] = None,
    jobs: Jobs = 1,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Play without a window and print the results."""
    from games.engine import names
    from games.engine.faults import FaultTally
    from games.engine.replay.disk_quota import Claim
    from games.engine.session.requests import build_setup
    from games.engine.session.results import play_rounds, summarise
    from games.engine.setup import Request
    from games.lab.sparring.partner import ready_brains

    game, rounds = load_game(game_name), rounds or recorded
    if recorded > rounds:
        raise InputError(f"there is no round {recorded:,} in a match of {_count(rounds, 'round')}")
    request = Request(names.typed(game, brains or ()), map_name, seed, rules)
    setup = build_setup(game, request, ready_brains(game, request.brains))
    if record and table and os.path.realpath(record) == os.path.realpath(table):
        raise InputError(f"{table}: --record and --table need a file each")
    for output in filter(None, (record, table)):
        if os.path.exists(output):
            _note_own_files(setup)
        console.claim(output, force)
    console.warn_of_untrained(brain.name for brain in setup.brains)
    storage = _storage()
    claim = Claim(game.name) if storage and not record else None
    record = claim.path if claim else record

    tally = FaultTally()
    with (
        closing(claim) if claim else nullcontext(),
        folders.atomic_path(table) if table else nullcontext() as draft,
        draft.open("w", encoding="utf-8", errors="replace", newline="") if draft else nullcontext() as file,
        console.progress_bar() as progress,
    ):
        results = play_rounds(game, setup, rounds, jobs, record, recorded - 1)
        results = _tabulated(setup, results, file) if file else results
        summary = summarise(setup, progress.track(results, rounds, description="Playing"), tally)
    tally.report()
    if as_json:
        console.print_json(summary)
    else:
        _print_summary(summary, game.rivals)
        if record:
            print(f"Replay of {'the first round' if recorded == 1 else f'round {recorded:,}'}: {record}")
        if table:
            print(f"Every round: {table}")
    wins = "–".join(str(brain["wins"]) for brain in summary["brains"])
    try:
        if storage:
            storage.add_match(setup, f"{wins} in {_count(rounds, 'round')}", record)
    except InputError as error:
        console.warn(f"this match will not be in your history: {error}")


def _tabulated(setup: "Setup", results: Iterable["RoundResult"], file: TextIO) -> Iterator["RoundResult"]:
    """Writes each round's rows as it passes, since millions of rounds would not fit in memory."""
    from games.engine.session.results import table_rows
    from games.lab.spreadsheet import BYTE_ORDER_MARK, csv_text

    columns: list[str] = []
    for result in results:
        for row in table_rows(setup, [result]):
            if not columns:
                columns = list(row)
                file.write(
                    ("" if "".join(setup.entrants).isascii() else BYTE_ORDER_MARK) + csv_text([columns])
                )
            file.write(csv_text([map(row.get, columns)]))
        yield result


def _note_own_files(setup: "Setup") -> None:
    """A Python brain opens its data files only as it plays, which is too late to protect them."""
    from games.engine.brains.bundling import bundled

    for brain in map(bundled, setup.brains):
        if brain.bundle:
            inputs.note(*(Path(brain.files[0]).parent / place for place in brain.bundle.files))


def _storage() -> "Storage | None":
    """Returns None if nothing can be kept in the user's folder. The match is still played."""
    from games.engine.storage import fallback_folder
    from games.engine.storage.user_data import Storage

    storage = Storage()
    if fallback_folder.writable(storage.home) != storage.home:
        return None
    try:
        storage.check_writable()
    except InputError as error:
        console.warn(f"this match will not be in your history: {error}")
        return None
    return storage


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.3g}" if abs(value) < 100 else f"{value:.0f}"


def _print_summary(summary: dict[str, Any], rivals: bool) -> None:
    brains, decided = summary["brains"], summary["rounds"] - summary["draws"]
    rounds = _count(summary["rounds"], "round")
    title = f"{summary['game']} on {summary['map']}, {rounds}, seed {summary['seed']}"
    rows = [
        [
            brain["name"],
            str(brain["wins"]),
            f"{brain['win_rate']:.1%}",
            "{:.1%} to {:.1%}".format(*brain["ci95"]),
            f"{brain['wins'] / decided:.1%}" if decided else "–",
            _figure(brain["score"]),
            str(brain["faults"]),
        ]
        for brain in brains
    ]
    columns = ["brain", "wins", "win rate", "95% interval", "of decided", "score", "faults"]
    console.print_table(title, columns, rows)
    names = dict.fromkeys(name for brain in brains for name in brain["stats"])
    stats = ([name, *(_figure(brain["stats"].get(name)) for brain in brains)] for name in names)
    console.print_table("Means for a round", ["", *(brain["name"] for brain in brains)], stats)
    shown = names if len(brains) == 1 else {}  # a lone brain's figures are those of the whole round
    facts = [f"{name}: {_figure(value)}" for name, value in summary["stats"].items() if name not in shown]
    if rivals:
        facts += [f"draws: {summary['draws']}", f"wins by seat: {' '.join(map(str, summary['seat_wins']))}"]
    if facts:
        print("; ".join(facts))
