"""The personas in use, and finding others: `persona cluster` in the window."""

import os
from dataclasses import replace

from pygame import FRect

from games.engine.arrange import fresh_seed
from games.engine.replay import shelf
from games.hexwar.adaptation import discovery, logbook
from games.hexwar.adaptation.careers import Career
from games.hexwar.adaptation.discovery import Discovery
from games.hexwar.adaptation.settings import load_personas, own_personas, use_personas
from games.hexwar.view import charts
from games.hexwar.view.art import GOLD
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.emblems import team_colour
from games.ui.gui import Gui
from games.ui.pages import Page, Visit, card
from games.ui.plot import Plot
from games.ui.stills import Still
from games.ui.theme import GAP, MUTED, PAD, ROW, SMALL
from games.ui.working import Report, Working

RADAR_WIDTH = 420
SOURCES = ("All profiles' games", "All replays", "Simulated games")
COUNTS = (None, 2, 3, 4, 5, 6)
SIMULATED = 40  # games for each brain
SHORT = {"compactness": "compact", "army_strength": "strength"}
ABOUT = (
    "A persona is a typical way to play. The two that ship are centres of clusters in 1,974 human games. "
    "You can find others: games with similar styles are merged, the nearest first, into a tree, and each of its "
    "main branches becomes a persona."
)


class PersonaFinder(Page):
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self._source = self._count = 0
        self._show(None)

    def _show(self, found: Discovery | None) -> None:
        self.found, self._own = found, os.path.exists(own_personas())
        self._personas = found.personas if found else load_personas()
        self._radar, self._findings = Still(self._paint_radar), Still(self._paint_findings)

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        title = "Personas found" if self.found else "Personas in use"
        side = card(canvas, (0, 0, RADAR_WIDTH, canvas.height), title)
        self._radar.draw(side.part((0, 0, side.width, side.height - ROW - GAP)))
        foot = (0, side.height - ROW, side.width, ROW)
        label = "Choose maps by these" if self.found else "Go back to the shipped ones"
        if (self.found or self._own) and gui.button(side, foot, label, GOLD if self.found else None):
            use_personas(self.found.personas if self.found else None, "Found in the window.")
            self._show(None)

        left = RADAR_WIDTH + PAD
        main = card(canvas, (left, 0, canvas.width - left, canvas.height))
        counts = [f"{count} personas" if count else "The clearest number" for count in COUNTS]
        self._source = gui.chooser(main, (0, 0, 260, ROW), "Games", SOURCES, self._source)
        self._count = gui.chooser(main, (268, 0, 260, ROW), "Number", counts, self._count)
        if gui.button(main, (536, 0, main.width - 536, ROW), "Find personas", None if self.found else GOLD):
            self.visit.window.push(
                Working(self.visit.window, "Gathering games", GOLD, self._find, self._show)
            )
        self._findings.draw(main.part((0, ROW + PAD, main.width, main.height - ROW - PAD)))

    def _find(self, report: Report) -> Discovery:
        careers, storage = list[Career](), self.visit.profile.storage
        if self._source == 0:
            for name in storage.profile_names():
                careers += [
                    replace(entry.career, player=name) for entry in logbook.entries(storage.profile(name))
                ]
        elif self._source == 1:
            careers += discovery.recorded(
                [shelf.folder()] if os.path.isdir(shelf.folder()) else [], report=report
            )
        else:
            careers += discovery.simulated(self.visit.game.default_brains, SIMULATED, fresh_seed(), report)
        return discovery.discover(careers, COUNTS[self._count])

    def _paint_radar(self, canvas: Canvas) -> None:
        charts.draw_radar(canvas, (canvas.width / 2, 136), 104, self._personas, {})
        notes = dict.fromkeys(self._personas, "")
        if self.found:
            for number, name in enumerate(notes):
                members = self.found.members(number)
                [(player, games)] = members.most_common(1)
                notes[name] = f"{members.total()} games, {games / members.total():.0%} by {player}"
        charts.draw_persona_key(canvas.part((0, 272, canvas.width, canvas.height - 272)), notes)

    def _paint_findings(self, canvas: Canvas) -> None:
        if self.found is None:
            canvas.paragraph(ABOUT, (0, GAP), canvas.width, colour=MUTED)
            return
        canvas.text(f"{len(self.found.careers):,} games, merged by likeness", (0, 10), SMALL, face="bold")
        plot = Plot(canvas, FRect(0, 28, canvas.width, 156), (0, 1), (0, 1))
        for points, cluster in self.found.clustering.branches():
            colour = MUTED if cluster is None else team_colour(charts.PERSONA_TEAMS[cluster])
            canvas.line(colour, [plot.point(x, y) for x, y in points], 1.5)

        table, top = self.found.r_squared(), 244
        canvas.text("r²: how much one figure explains another", (0, top - 38), SMALL, face="bold")
        for row, (style, cells) in enumerate(table.items()):
            width, height = (canvas.width - 92) / len(cells), (canvas.height - top) / len(table)
            canvas.text(style.replace("_", " "), (0, top + (row + 0.45) * height), 12, MUTED)
            for column, (name, value) in enumerate(cells.items()):
                box = FRect(92 + column * width, top + row * height, width - 2, height - 2)
                if not row:
                    canvas.text(
                        SHORT.get(name, name).replace("_", " "), (box.centerx, top - 12), 12, MUTED, "center"
                    )
                if name != style and value is not None:
                    canvas.panel(box, theme.blend(theme.BACKGROUND, GOLD, value), 3)
                    canvas.text(
                        f"{value:.2f}", box.center, 12, theme.INK if value > 0.55 else theme.TEXT, "center"
                    )
