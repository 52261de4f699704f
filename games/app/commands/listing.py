"""The `list` command."""

from dataclasses import asdict
from typing import Annotated

import typer

from games.app.catalogue import GAMES, load_game
from games.lab.console import AsJson, print_json, print_table


def list_contents(
    game_name: Annotated[str | None, typer.Argument(metavar="[GAME]")] = None, as_json: AsJson = False
) -> None:
    """List the games, or one game's brains, maps, senses and skills."""
    from games.engine.authoring import listing

    if game_name is None:
        games = map(load_game, GAMES)
        sections = {"games": [{"name": game.name, "about": game.presentation.tagline} for game in games]}
    else:
        game = load_game(game_name)
        brains, skills = listing.brains(game), game.vocabulary.skills.values()
        sections = {
            "brains": [{"name": item.name, "kind": item.kind, "about": item.about} for item in brains],
            "maps": [{"name": item.name, "about": item.about} for item in listing.maps(game)],
            "presets": [{"name": item.name, "about": item.about} for item in listing.presets(game)],
            "senses": [asdict(sense) for sense in game.vocabulary.senses.values()],
            "skills": [asdict(skill) for skill in skills],
        }
    if as_json:
        print_json(sections if game_name is None else {"game": game_name.lower()} | sections)
        return
    for title, rows in sections.items():
        columns = [column for column in (rows[0] if rows else ()) if any(row[column] for row in rows)]
        if rows:
            cells = ([row[column] or "" for column in columns] for row in rows)
            print_table(title.capitalize(), columns, cells)
