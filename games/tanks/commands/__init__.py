"""The commands of Tanks. Every run of the program imports them, so they import the game only when they run."""

import typer

from games.lab.console import example
from games.tanks.commands.campaign import campaign

app = typer.Typer()
app.command(epilog=example("campaign", "campaign mine.yaml --mission mole"))(campaign)
