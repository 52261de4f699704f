"""Chooses a tournament: brains, a folder of submissions, maps and rounds."""

import os
from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from ai.messages import N_
from games.app.background_lab import BackgroundTournament
from games.app.screens.common.questions import ask_text
from games.app.screens.lab.form import START, STEP, TOP, Form
from games.app.screens.lab.tournament_page import TournamentPage
from games.engine.authoring.listing import Item
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import tr
from games.engine.names import builtin_map
from games.lab.comparison import places, usual_brains
from games.lab.tournament import Tournament, new_folder
from games.lab.tournament.options import DEFAULT_ROUNDS
from games.ui import choice_grid
from games.ui.graphics import icons
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, ROW
from games.ui.window import Scene

ROUNDS = (10, 20, 50, DEFAULT_ROUNDS, 200, 500, 1000)
COLUMNS, BRAIN_ROWS = 5, 4
MAX_PATH_LENGTH, PATH_SHOWN = 1000, 48


class TournamentForm(Form):
    def __init__(self, scene: Scene, game: Game, brains: Sequence[Item], maps: Sequence[Item]) -> None:
        super().__init__(scene, game)
        self._brain_names = [item.name for item in self.suitable(brains, places(game)[0])]
        self._map_names = [item.name for item in maps]
        self._brain_grid = choice_grid.ChoiceGrid("Brain", COLUMNS, BRAIN_ROWS)  # English
        self._map_grid = choice_grid.ChoiceGrid("Map", COLUMNS, 1)  # English
        self.brains, self.maps = list(usual_brains(game)), [builtin_map(game)]
        self.folder: Path | None = None
        self.rounds = DEFAULT_ROUNDS

    def draw(self, canvas: Canvas) -> None:
        purpose = tr("Which is better, by how much, and could that be chance?")
        self.draw_title(canvas, tr("Tournament"), purpose)
        below = canvas.part((0, TOP - GAP, canvas.width, canvas.height))
        title = tr("Brains ({count})", count=len(self.brains))
        if name := self._brain_grid.draw(below, self.gui, title, self._brain_names, self.brains, self.accent):
            self.brains = choice_grid.toggled(self.brains, name)

        row = FRect(0, canvas.height - START - PAD - ROW, canvas.width, ROW)
        below = canvas.part((0, row.y - 88, canvas.width, 88))
        if name := self._map_grid.draw(below, self.gui, tr("Maps"), self._map_names, self.maps, self.accent):
            self.maps = choice_grid.toggled(self.maps, name) or self.maps
        self._draw_folder(canvas, self.label(canvas, row.move(0, -88 - STEP - GAP), tr("Folder")))

        half = FRect(row.x, row.y, row.width / 2 - PAD, ROW)
        area = self.label(canvas, half, tr("Rounds"))
        labels = [tr("{count} each", count=count) for count in ROUNDS]
        self.rounds = ROUNDS[self.gui.chooser(canvas, area, tr("Rounds"), labels, ROUNDS.index(self.rounds))]
        half.right = row.right
        self.draw_seed(canvas, self.label(canvas, half, tr("Seed")), key="Tournament seed")

        enough = bool(self.folder) or len(self.brains) >= 2
        label = tr("Start the tournament") if enough else tr("Pick two brains, or a folder")
        if self.start_button(canvas, label, key="Start", enabled=enough):
            self._start()

    def _draw_folder(self, canvas: Canvas, area: FRect) -> None:
        path = str(self.folder or "")
        if path:
            area.width -= STEP
            cross = (area.right + GAP, area.y, ROW, ROW)
            if self.gui.button(canvas, cross, "No folder", icon=icons.CROSS):  # English
                self.folder = None
        label = path if len(path) <= PATH_SHOWN else f"…{path[-PATH_SHOWN:]}"
        accent = self.accent if path else None
        label = label or tr("Drop submissions here, or type a path")
        if self.gui.button(canvas, area, label, accent, key="Folder"):
            ask_text(self.window, N_("The folder of submissions"), path, MAX_PATH_LENGTH, self._set_folder)

    def _set_folder(self, text: str) -> None:
        path = Path(os.path.expanduser(text.strip("\"'")))  # a copied path often comes in quotes
        if text and not os.path.isdir(path):
            raise InputError("{path}: there is no such folder", path=path)
        self.folder = path.absolute() if text else None

    def _start(self) -> None:
        entrants = (*self.brains, *([str(self.folder)] if self.folder else []))
        game, maps = self.game, tuple(self.maps)
        asked = Tournament(game, entrants, new_folder(game), self.rounds, self.seed, maps)
        tournament = BackgroundTournament(asked)
        tournament.start()
        self.window.push(TournamentPage(self.window, tournament))
