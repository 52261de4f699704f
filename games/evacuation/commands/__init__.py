"""Evacuation's own command. Every run of the program imports it, so it imports the game only when it runs."""

import typer

from games.evacuation.commands import adjust
from games.lab.console import example

app = typer.Typer()
app.command(epilog=example("adjust formation --map office --out brisk.yaml"))(adjust.adjust)
