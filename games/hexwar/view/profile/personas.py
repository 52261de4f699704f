"""Shows the personas in use, and finds new ones as `persona cluster` does."""

import os

from pygame import FRect

from ai.messages import N_
from games.engine.language import tr, trn
from games.engine.replay import library
from games.engine.session.requests import fresh_seed
from games.hexwar.adaptation import history
from games.hexwar.adaptation.settings import load_personas, own_personas, use_personas
from games.hexwar.personas import discovery
from games.hexwar.personas.discovery import Discovery
from games.hexwar.styles import STYLE_NAMES
from games.hexwar.view import charts
from games.hexwar.view.art import GOLD
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import team_colour
from games.ui.graphics.plot import Plot
from games.ui.graphics.theme import GAP, MUTED, PAD, ROW, SMALL
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext, card
from games.ui.progress_dialog import ProgressDialog, Report

RADAR_WIDTH = 420
SOURCES = PROFILES, REPLAYS, SIMULATION = (
    N_("All profiles' games"),
    N_("All replays"),
    N_("Simulated games"),
)
COUNTS = (None, 2, 3, 4, 5, 6)
SIMULATED = 40  # games for each brain
ABOUT = N_(
    "A persona is a typical way to play. The two that ship are centres of clusters in 1,974 human games. "
    "You can find others: games with similar styles are merged, the nearest first, into a tree, and each of its "
    "main branches becomes a persona."
)


class PersonaFinder(Page):
    def __init__(self, context: PageContext) -> None:
        self.context = context
        self._source = self._count = 0
        self._show(None)

    def _show(self, found: Discovery | None) -> None:
        self.found, self._own = found, os.path.exists(own_personas())
        self._personas = found.personas if found else load_personas()
        self._radar, self._findings = CachedPicture(self._paint_radar), CachedPicture(self._paint_findings)

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        title = tr("Personas found") if self.found else tr("Personas in use")
        side = card(canvas, (0, 0, RADAR_WIDTH, canvas.height), title)
        self._radar.draw(side.part((0, 0, side.width, side.height - ROW - GAP)))
        foot = (0, side.height - ROW, side.width, ROW)
        label = tr("Choose maps by these") if self.found else tr("Go back to the shipped ones")
        if (self.found or self._own) and gui.button(side, foot, label, GOLD if self.found else None):
            use_personas(self.found.personas if self.found else None, "Found in the window.")  # English
            self._show(None)

        left = RADAR_WIDTH + PAD
        main = card(canvas, (left, 0, canvas.width - left, canvas.height))
        counts = [
            tr("{count} personas", count=count) if count else tr("The clearest number") for count in COUNTS
        ]
        self._source = gui.chooser(
            main, (0, 0, 260, ROW), key="Games", options=[*map(tr, SOURCES)], index=self._source
        )
        self._count = gui.chooser(main, (268, 0, 260, ROW), key="Number", options=counts, index=self._count)
        area = (536, 0, main.width - 536, ROW)
        if gui.button(main, area, tr("Find personas"), None if self.found else GOLD):
            window = self.context.window
            window.push(ProgressDialog(window, N_("Gathering games"), GOLD, self._find, self._show))
        self._findings.draw(main.part((0, ROW + PAD, main.width, main.height - ROW - PAD)))

    def _find(self, report: Report) -> Discovery:
        storage, lineups = self.context.profile.storage, self.context.game.lineups
        if SOURCES[self._source] == PROFILES:
            traces = history.traces(map(storage.profile, storage.profile_names()))
        elif SOURCES[self._source] == REPLAYS:
            folders = [library.folder()] if os.path.isdir(library.folder()) else []
            traces = list(discovery.recorded(folders, report=report))
        else:
            traces = discovery.simulated(
                [*map(lineups.builtin, lineups.default)], SIMULATED, fresh_seed(), report
            )
        return discovery.discover(traces, COUNTS[self._count])

    def _paint_radar(self, canvas: Canvas) -> None:
        charts.draw_radar(canvas, (canvas.width / 2, 136), 104, self._personas, {})
        notes = dict.fromkeys(self._personas, "")
        if self.found:
            for number, name in enumerate(notes):
                members = self.found.members(number)
                [(player, games)] = members.most_common(1)
                notes[name] = trn(
                    "{count} game, {share:.0%} by {player}",
                    "{count} games, {share:.0%} by {player}",
                    members.total(),
                    share=games / members.total(),
                    player=player,
                )
        charts.draw_persona_key(canvas.part((0, 272, canvas.width, canvas.height - 272)), notes)

    def _paint_findings(self, canvas: Canvas) -> None:
        if self.found is None:
            canvas.paragraph(tr(ABOUT), (0, GAP), canvas.width, colour=MUTED)
            return
        title = tr("{count:,} games, merged by likeness", count=len(self.found.traces))
        canvas.text(title, (0, 10), SMALL, face="bold")
        plot = Plot(canvas, FRect(0, 28, canvas.width, 156), (0, 1), (0, 1))
        for points, cluster in self.found.clustering.branches():
            colour = MUTED if cluster is None else team_colour(charts.PERSONA_TEAMS[cluster])
            canvas.line(colour, [plot.point(x, y) for x, y in points], 1.5)

        _paint_table(canvas, self.found.r_squared(), 256)


def _paint_table(canvas: Canvas, table: dict[str, dict[str, float | None]], top: float) -> None:
    names = {style: tr(words) for style, words in STYLE_NAMES.items()}
    names |= {"money": tr("money"), "territory": tr("territory"), "army_strength": tr("army strength")}
    canvas.text(tr("r²: how much one figure explains another"), (0, top - 52), SMALL, face="bold")
    for row, (style, cells) in enumerate(table.items()):
        width, height = (canvas.width - 116) / len(cells), (canvas.height - top) / len(table)
        canvas.text(names[style], (0, top + (row + 0.45) * height), 12, MUTED)
        for column, (name, value) in enumerate(cells.items()):
            box = FRect(100 + column * width, top + row * height, width - 2, height - 2)
            if not row:  # on two levels, since a name is wider than its column
                canvas.text(names[name], (box.centerx, top - 28 + 16 * (column % 2)), 12, MUTED, "center")
            if name != style and value is not None:
                canvas.panel(box, theme.blend(theme.BACKGROUND, GOLD, value), 3)
                ink = theme.INK if value > 0.55 else theme.TEXT
                canvas.text(f"{value:.2f}", box.center, 12, ink, "center")
