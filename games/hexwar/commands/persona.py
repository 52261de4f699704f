"""`persona show` and `persona cluster`: how people and brains play hexwar."""

import collections
import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.engine.command_lines import shared_command_line
from games.engine.errors import InputError
from games.lab.console import (
    AsJson,
    Force,
    Seed,
    claim,
    example,
    print_json,
    print_report,
    print_table,
    progress_bar,
)

if TYPE_CHECKING:
    from games.hexwar.adaptation.game_trace import GameTrace
    from games.hexwar.adaptation.player import Player

app = typer.Typer(
    help="Measure styles of hexwar play, and find personas among them.",
    epilog=example("persona cluster --simulate aggressive --simulate defensive"),
)

Replays = Annotated[
    list[Path] | None, typer.Argument(metavar="[REPLAY|FOLDER]...", help="Each seat counts as a game.")
]
Profiles = Annotated[
    list[str] | None,
    typer.Option("--profile", metavar="NAME", help="Repeatable. With no games named, the one in use."),
]
Simulate = Annotated[
    list[str] | None, typer.Option(metavar="BRAIN", help="Simulate games of this brain. Repeatable.")
]
Games = Annotated[int, typer.Option(min=1, max=10_000, metavar="N", help="For each simulated brain.")]
People = Annotated[bool, typer.Option("--people", help="From replays, take only the seats of people.")]
PersonasFile = Annotated[
    Path | None, typer.Option("--personas", metavar="FILE", help="Instead of the personas in use.")
]


@app.command(epilog=example("persona show --profile Player", "persona show my.replay --simulate fsm"))
def show(
    replays: Replays = None,
    profiles: Profiles = None,
    simulate: Simulate = None,
    games: Games = 30,
    people: People = False,
    seed: Seed = None,
    personas: PersonasFile = None,
    as_json: AsJson = False,
) -> None:
    """Show each player's styles, and how near they are to each persona."""
    from games.engine.session.requests import fresh_seed
    from games.engine.storage.user_data import Storage
    from games.hexwar.adaptation.player import Player
    from games.hexwar.adaptation.settings import load_personas

    known, seed = load_personas(personas), fresh_seed() if seed is None else seed
    own = [Storage().profile(name) for name in _or_in_use(profiles, replays, simulate)]
    rows = [(profile.name, Player.load(profile, known)) for profile in own]
    others = collections.defaultdict[str, Player](lambda: Player(personas=known))
    for trace in _careers(replays, simulate, games, people, seed):
        others[trace.player].count(trace)
    windows = [[round(edge, 4) for edge in (player.window.low, player.window.high)] for _, player in rows]
    rows += others.items()
    if not rows:
        raise InputError("those replays hold no games of hexwar" + " that a person played" * people)

    if as_json:
        players = [_as_json(name, player) for name, player in rows]
        for entry, window in zip(players, windows, strict=False):
            entry["window"] = window
        centres = {name: persona.styles for name, persona in known.items()}
        print_json({"players": players, "personas": centres, "seed": seed if simulate else None})
        return
    styles = rows[0][1].habits.names
    table = [
        (
            name,
            f"{player.wins} of {player.games}",
            *map(_cell, player.habits.styles().values()),
            "{1:.0%} {0}".format(*player.nearest()) if player.known else "",
        )
        for name, player in rows
    ]
    table += [
        (f"({name})", "", *(_cell(each.styles.get(style)) for style in styles), "")
        for name, each in known.items()
    ]
    print_table("Styles, with the personas in brackets", ("Player", "Won", *styles, "Nearest"), table)
    for profile, (low, high) in zip(own, windows, strict=True):
        print(
            f"{profile.name}'s next map has a difficulty of {100 * low:.0f} to {100 * high:.0f}, out of 100."
        )
    if simulate:
        print(f"Simulated with seed {seed}.")


@app.command(epilog=example("persona cluster class-replays --people --clusters 3 --out found --save"))
def cluster(
    replays: Replays = None,
    profiles: Profiles = None,
    simulate: Simulate = None,
    games: Games = 100,
    people: People = False,
    seed: Seed = None,
    clusters: Annotated[
        int | None, typer.Option(min=2, max=32, metavar="N", help="Without it, the clearest number.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Without it, studies/clusters in your folder, which each run replaces."
        ),
    ] = None,
    save: Annotated[bool, typer.Option("--save", help="Choose maps by these personas from now on.")] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Find personas in a set of games. Writes them, a dendrogram and the r² tables."""
    from games.engine import names
    from games.engine.files import folders
    from games.engine.session.requests import fresh_seed
    from games.engine.storage.user_data import Storage
    from games.hexwar.adaptation import history
    from games.hexwar.adaptation.settings import own_personas, personas_file
    from games.hexwar.commands.cluster_report import cluster_sections
    from games.hexwar.game import Hexwar
    from games.hexwar.personas.discovery import discover
    from games.lab.report import PAGE, Report

    folder, seed = out or folders.home() / "studies" / "clusters", fresh_seed() if seed is None else seed
    written = [folder / own_personas().name, *[own_personas()] * save]
    for path in (folder / PAGE, *written):
        claim(path, force or (out is None and path.parent == folder))
    own = [Storage().profile(name) for name in _or_in_use(profiles, replays, simulate)]
    traces = history.traces(own)
    found = discover(traces + _careers(replays, simulate, games, people, seed), clusters)
    for path in (folder / PAGE, *written):  # again, now that the inputs have been read
        folders.check_output(path)

    words = [*map(folders.as_path, replays or ()), *(f"--profile={each.name}" for each in own)]
    words += ["--people"] * people
    if simulate:
        words += [f"--simulate={names.for_report(Hexwar(), brain)}" for brain in simulate]
        words += [f"--games={games}", f"--seed={seed}"]
    command = shared_command_line(
        "mindfield", "persona", "cluster", *words, f"--clusters={len(found.personas)}"
    )
    text = "Ways of playing hexwar." + " Some or all of these players are simulated." * bool(simulate)
    report = Report("Personas", text, command, cluster_sections(found))
    page = report.write(folder)
    for path in written:
        folders.write_atomically(
            path, personas_file(found.personas, f"Found in {len(found.traces):,} games.")
        )

    if as_json:
        files = {"report": str(page), "file": str(written[-1]), "seed": seed if simulate else None}
        print_json({"games": len(found.traces), "tables": report.tables()} | files)
        return
    print_report(report)
    print(f"The report, with the dendrogram: {page}")
    print(
        f"Maps are now chosen by {written[-1]}; delete it to go back."
        if save
        else f"The personas: {written[0]}"
    )


def _or_in_use(profiles: list[str] | None, *other_games: object) -> list[str | None]:
    return [*dict.fromkeys(profiles)] if profiles else [] if any(other_games) else [None]


def _careers(
    replays: list[Path] | None, brains: list[str] | None, games: int, people: bool, seed: int
) -> list["GameTrace"]:
    from games.engine.brains.loading import load_brain
    from games.engine.files import inputs
    from games.hexwar.game import Hexwar
    from games.hexwar.personas.discovery import MAX_GAMES, recorded, simulated

    if games * len(brains or ()) > MAX_GAMES:
        raise InputError(f"at most {MAX_GAMES:,} games can be simulated in all; lower --games")
    for brain in brains or ():
        load_brain(Hexwar(), brain)  # so that a misspelt one is refused before the others have played
    paths = [Path(os.path.expanduser(path)) for path in replays or ()]  # as a report's command spells them
    inputs.note(*paths)
    with progress_bar() as progress:
        task = progress.add_task("Gathering games", total=1)
        traces = list(recorded(paths, people))
        return traces + simulated(
            brains or (), games, seed, lambda done: progress.update(task, completed=done)
        )


def _as_json(name: str, player: "Player") -> dict[str, object]:
    styles = {style: value and round(value, 4) for style, value in player.habits.styles().items()}
    shares = {persona: round(share, 4) for persona, share in player.memberships().items()}
    return {"name": name, "games": player.games, "wins": player.wins, "styles": styles, "memberships": shares}


def _cell(value: float | None) -> str:
    return "" if value is None else f"{value:.2f}"
