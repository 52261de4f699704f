"""Hexwar's own commands. Every run of the program imports them, so they import the game only when they run."""

import typer

from games.hexwar.commands import maps, persona
from games.lab.console import needs_command

app = typer.Typer()
app.add_typer(maps.app, name="maps", callback=needs_command, invoke_without_command=True)
app.add_typer(persona.app, name="persona", callback=needs_command, invoke_without_command=True)
