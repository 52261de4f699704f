"""`maps generate`, `maps pick` and `maps evolve`: hexwar's boards."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from games.engine.errors import InputError
from games.hexwar.commands.persona import PersonasFile
from games.lab.console import AsJson, Force, Seed, claim, example, print_json, print_table, progress_bar

if TYPE_CHECKING:
    from collections.abc import Collection

    from games.engine.storage.user_data import Storage
    from games.hexwar.adaptation.player import Player
    from games.hexwar.adaptation.pool import Pool

MAX_COUNT, MAX_GENERATIONS = 100_000, 1000

Size = Annotated[
    str | None, typer.Option(metavar="small|medium|large", help="Without it, the profile's, or medium.")
]
Players = Annotated[int, typer.Option(metavar="N", help="From 2 to 6.")]

app = typer.Typer(
    help="Generate hexwar maps, or pick one for a player.",
    epilog=example("maps pick --persona aggressive"),
)


@app.command(epilog=example("maps generate --count 5 --hexes 80 --players 3 --seed 1 --out my-maps"))
def generate(
    count: Annotated[int, typer.Option(metavar="N", help="How many maps.")] = 1,
    hexes: Annotated[int, typer.Option(metavar="N", help="Hexes in each, from 20 to 2,000.")] = 80,
    players: Players = 2,
    seed: Seed = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Without it, your own maps, where `--map NAME` finds them."),
    ] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Write new hexwar maps, one YAML file each."""
    from ai.rng import CounterRng
    from games.engine.files import folders
    from games.engine.session.requests import fresh_seed
    from games.hexwar import generation
    from games.hexwar.game import standard_rules
    from games.hexwar.maps import map_text
    from games.hexwar.records import MAX_PLAYERS, MIN_PLAYERS
    from games.hexwar.rules import MAX_HEXES, MIN_GENERATED_HEXES

    _check_range("--count", count, 1, MAX_COUNT)
    _check_range("--hexes", hexes, MIN_GENERATED_HEXES, MAX_HEXES)
    _check_range("--players", players, MIN_PLAYERS, MAX_PLAYERS)
    seed = fresh_seed() if seed is None else seed
    folder = out or folders.home() / "hexwar" / "maps"
    if os.path.isfile(folder):
        raise InputError(f"{folder}: this is a file; name a folder")
    paths = [folder / f"island-{seed}-{number:03}.yaml" for number in range(1, count + 1)]
    for path in paths:
        claim(path, force)

    rules, about = standard_rules(), f"{hexes} hexes for {players} players."
    with progress_bar() as progress:
        for number, path in enumerate(progress.track(paths, description="Generating")):
            board = generation.generate(rules, hexes, players, CounterRng.seeded(seed, number))
            folders.write_atomically(path, map_text(board, about).encode())
    if as_json:
        print_json({"seed": seed, "hexes": hexes, "players": players, "files": [str(path) for path in paths]})
    else:
        print(f"Wrote {paths[0] if count == 1 else f'{count} maps to {folder}'} (seed {seed}): {about}")


@app.command(
    epilog=example("maps pick --profile Player", "maps pick --persona defensive --size large --out next.yaml")
)
def pick(
    profile: Annotated[str | None, typer.Option(metavar="NAME", help="Without it, the one in use.")] = None,
    persona: Annotated[
        str | None, typer.Option(metavar="NAME", help="Pick for a persona, such as aggressive, instead.")
    ] = None,
    goal: Annotated[
        str | None,
        typer.Option(
            metavar="challenge|comfort|auto",
            help="Test the habits, or suit them. Without it, the profile's goal, or auto.",
        ),
    ] = None,
    size: Size = None,
    players: Players = 2,
    personas: PersonasFile = None,
    seed: Seed = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the map here.")] = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Pick the hexwar map and seat that best suit a profile or a persona."""
    from games.engine.files import folders
    from games.engine.session.requests import fresh_seed
    from games.engine.storage.user_data import Storage
    from games.hexwar.adaptation.choice import shortlist
    from games.hexwar.adaptation.player import GOALS
    from games.hexwar.maps import map_text, read_board

    seed, storage = fresh_seed() if seed is None else seed, Storage()
    player = _player(storage, profile, persona, personas)
    if out:
        claim(out, force)
    player.goal = _one_of("goal", goal or player.goal, GOALS)
    pool = _full_pool(storage, size or player.size, players, seed)
    [choice] = shortlist(pool.candidates(), player, seed)
    board = read_board(pool.map_file(choice.map).body)
    if out:
        about = f"{len(board.cells)} hexes for {players} players, picked for owner {choice.seat}."
        folders.write_atomically(out, map_text(board, about).encode())

    if as_json:
        print_json(
            {
                "map": choice.map,
                "seat": choice.seat,
                "hexes": len(board.cells),
                "players": players,
                "goal": player.goal,
                "seed": seed,
                "score": round(choice.score, 4),
                "difficulty": round(choice.difficulty, 4),
                "memberships": {name: round(share, 4) for name, share in player.memberships().items()},
                "features": {name: round(value, 4) for name, value in choice.features.items()},
                "why": choice.why(),
                "file": out and str(out),
            }
        )
        return
    title = f"{choice.map} ({len(board.cells)} hexes), as owner {choice.seat}"
    print_table(
        title, ("Feature", "0 to 1"), ((name, f"{value:.2f}") for name, value in choice.features.items())
    )
    print(" ".join(choice.why()) + (f"\nWrote {out}" if out else ""))


@app.command(epilog=example("maps evolve --generations 10 --size large --players 3"))
def evolve(
    generations: Annotated[int, typer.Option(metavar="N", help="Each replaces the worst fifth.")] = 1,
    size: Size = None,
    players: Players = 2,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Fill a pool of hexwar maps, and replace its worst. The window does this by itself as you play."""
    from games.engine.session.requests import fresh_seed
    from games.engine.storage.user_data import Storage
    from games.hexwar.adaptation.settings import load_adaptation

    _check_range("--generations", generations, 1, MAX_GENERATIONS)
    storage, count = Storage(), load_adaptation().pool_maps
    seed = fresh_seed() if seed is None else seed  # it counts only for a new pool
    pool = _full_pool(storage, size or _player(storage, None, None, None).size, players, seed)
    scores = [pool.mean_score()]
    with progress_bar() as progress:
        for _ in progress.track(range(generations), description="Evolving"):
            pool.retire_worst()
            pool.stock(count)
            scores.append(pool.mean_score())
    if as_json:
        means = [round(score, 4) for score in scores]
        print_json({"size": pool.size, "players": players, "maps": count, "mean_scores": means})
    else:
        print(
            f"{count} {pool.size} maps for {players}: the mean score went from {scores[0]:.3f} to {scores[-1]:.3f}."
        )


def _full_pool(storage: "Storage", size: str, players: int, seed: int) -> "Pool":
    from games.hexwar.adaptation.pool import Pool
    from games.hexwar.adaptation.settings import load_adaptation
    from games.hexwar.game import standard_rules
    from games.hexwar.records import MAX_PLAYERS, MIN_PLAYERS
    from games.hexwar.rules import Sizes

    _check_range("--players", players, MIN_PLAYERS, MAX_PLAYERS)
    pool = Pool(storage, standard_rules(), _one_of("size", size, Sizes.model_fields), players, seed)
    with progress_bar() as progress:
        progress.add_task("Filling the pool", total=None)
        pool.stock(load_adaptation().pool_maps)
    return pool


def _player(storage: "Storage", profile: str | None, persona: str | None, file: Path | None) -> "Player":
    from games.hexwar.adaptation.player import Player
    from games.hexwar.adaptation.settings import load_personas

    personas = load_personas(file)
    if persona is None:
        return Player.load(storage.profile(profile), personas)
    if profile is not None:
        raise InputError("give --profile or --persona, not both")
    return Player.like(_one_of("persona", persona, personas), personas)


def _one_of(what: str, name: str, known: "Collection[str]") -> str:
    from ai.schema import unknown

    if name.lower() not in known:
        raise InputError(unknown(what, name, known))
    return name.lower()


def _check_range(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError(f"{option} is from {least} to {most:,}, not {value}")
