"""Chooses a tournament: brains, a folder of submissions, maps and rounds."""

import functools
import os
from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from ai.messages import N_
from games.app.background_lab import BackgroundTournament
from games.app.screens.common.brain_picker import BrainPicker, short_name
from games.app.screens.common.questions import ask_path
from games.app.screens.lab.form import START, STEP, TOP, USUAL_ENEMIES, Form
from games.app.screens.lab.tournament_page import TournamentPage
from games.engine.authoring.listing import Item
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import tr
from games.engine.names import builtin_map
from games.lab.comparison import usual_brains
from games.lab.tournament import Tournament, new_folder
from games.lab.tournament.options import DEFAULT_ROUNDS
from games.ui import choice_grid
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, ROW
from games.ui.window import Scene

ROUNDS = (10, 20, 50, DEFAULT_ROUNDS, 200, 500, 1000, 2000, 5000, 10_000)
COLUMNS, BRAIN_ROWS = 5, 4
PATH_SHOWN = 32


class TournamentForm(Form):
    def __init__(self, scene: Scene, game: Game, picker: BrainPicker, maps: Sequence[Item]) -> None:
        super().__init__(scene, game, picker, maps)
        self._brain_grid = choice_grid.ChoiceGrid("Brain", COLUMNS, BRAIN_ROWS, short_name)  # English
        self._map_grid = choice_grid.ChoiceGrid("Map", COLUMNS, 1)  # English
        self.brains, self.maps = list(usual_brains(game)), [builtin_map(game)]
        self._nobody = Item(N_("each other"), "", "") if game.rivals else USUAL_ENEMIES
        self.against = self._nobody.name
        self.folder: Path | None = None
        self.rounds = DEFAULT_ROUNDS

    def draw(self, canvas: Canvas) -> None:
        canvas.text(tr("Tournament"), (0, ROW / 2 - 2), theme.HEADING - 4, self.accent, face="bold")
        self.draw_purpose(canvas, tr("Which is better, by how much, and could that be chance?"))
        self._draw_entrants(canvas.part((0, TOP, canvas.width, canvas.height)))

        row = FRect(0, canvas.height - START - PAD - ROW, canvas.width, ROW)
        if (place := self.game.lineups.opponent_place) is not None:
            area, face = row.move(0, -88 - STEP - GAP), functools.partial(setattr, self, "against")
            role, key = self.other_role(place), "Tournament against"  # English
            self.choose_brain(canvas, area, role, place, self.against, face, self._nobody, key)
        below, maps = (
            canvas.part((0, row.y - 88, canvas.width, 88)),
            [item.name for item in self.offered_maps],
        )
        if name := self._map_grid.draw(below, self.gui, tr("Maps"), maps, self.maps, self.accent):
            self.maps = choice_grid.toggled(self.maps, name) or self.maps

        half = FRect(row.x, row.y, row.width / 2 - PAD, ROW)
        area = self.label(canvas, half, tr("Rounds"))
        labels = [tr("{count} each", count=count) for count in ROUNDS]
        self.rounds = ROUNDS[self.gui.chooser(canvas, area, tr("Rounds"), labels, ROUNDS.index(self.rounds))]
        half.right = row.right
        self.draw_seed(canvas, half, key="Tournament seed")

        enough = bool(self.folder) or len(self.brains) >= 2
        label = tr("Start the tournament") if enough else tr("Pick two brains, or a folder")
        if self.start_button(canvas, label, key="Start", enabled=enough):
            self._start()

    def _offered(self) -> list[str]:
        return [item.name for item in self.picker.suitable(self.own_place)]

    def _draw_entrants(self, canvas: Canvas) -> None:
        names = self._offered()
        self.brains = [name for name in self.brains if name in names]  # a file may have been deleted
        title = tr("Brains ({count})", count=len(self.brains))
        if name := self._brain_grid.draw(canvas, self.gui, title, names, self.brains, self.accent):
            self.brains = choice_grid.toggled(self.brains, name)
        corner = self._brain_grid.corner(canvas, len(names))
        self.picker.button(canvas, corner, "Entrant", self.own_place, "", self._enter)  # English
        left = canvas.text_width(title, face="bold") + PAD
        self._draw_folder(canvas, FRect(left, corner.y, corner.x - GAP - left, corner.height))

    def _enter(self, name: str) -> None:
        self.brains = list(dict.fromkeys([*self.brains, name]))
        self._brain_grid.turn_to(self._offered().index(name))

    def _draw_folder(self, canvas: Canvas, area: FRect) -> None:
        path = str(self.folder or "")
        if path:
            area.width -= area.height + GAP
            cross = (area.right + GAP, area.y, area.height, area.height)
            if self.gui.button(canvas, cross, "No folder", icon=icons.CROSS):  # English
                self.folder = None
        label = path if len(path) <= PATH_SHOWN else f"…{path[-PATH_SHOWN:]}"
        accent = self.accent if path else None
        if self.gui.button(canvas, area, label or tr("Add a folder of submissions"), accent, key="Folder"):
            how = N_("Type its path, or drop the folder here.")
            ask_path(self.window, N_("The folder of submissions"), how, path, self._set_folder)

    def _set_folder(self, text: str) -> None:
        path = Path(os.path.expanduser(text))
        if text and not os.path.isdir(path):
            raise InputError("{path}: there is no such folder", path=path)
        self.folder = path.absolute() if text else None

    def _start(self) -> None:
        entrants = (*self.brains, *([str(self.folder)] if self.folder else []))
        game, maps = self.game, tuple(self.maps)
        against = () if self.against == self._nobody.name else (self.against,)
        asked = Tournament(game, entrants, new_folder(game), self.rounds, self.seed, maps, against=against)
        tournament = BackgroundTournament(asked)
        tournament.start()
        self.window.push(TournamentPage(self.window, tournament))
