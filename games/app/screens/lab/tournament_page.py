"""A tournament as it is played: its standings, its faults, and the way to its report."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from ai.messages import N_
from games.app.background_lab import BackgroundTournament
from games.app.screens.common import logo
from games.app.screens.common.questions import ask
from games.app.screens.lab import differences
from games.app.screens.lab.opening import open_tournament_round
from games.app.screens.lab.standings import HEAD, ROWS, TALLEST_ROW, draw_standings
from games.app.screens.train.run_page import DOUBLE_CLICK
from games.engine.errors import InputError
from games.engine.language import tr, translate
from games.lab.tournament import Problem, Standings
from games.ui import desktop
from games.ui.dialogs import draw_activity
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW, SMALL
from games.ui.window import Scene, Window

GO_ON = "Go on"  # English
FOOT = 96
FAULT_ROWS, FAULT_HEIGHT = 6, 72  # the faults on a page, and the height of each
STANDINGS, DIFFERENCES, FAULTS = N_("Standings"), N_("Differences"), N_("Faults ({count})")


class TournamentPage(Scene):
    def __init__(self, window: Window, tournament: BackgroundTournament) -> None:
        super().__init__(window)
        self.tournament, self.game = tournament, tournament.asked.game
        self.view = STANDINGS
        self._accent = view_class(self.game).accent
        self._page = 0
        self._time = 0.0
        self.gui.focus_on(GO_ON)

    def removed(self) -> None:
        self.tournament.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        tournament = self.tournament
        self._time += dt
        if not tournament.running:
            if not tournament.standings:  # it never began, so there is nothing to show
                self.window.remove(self)
            tournament.raise_error()
        canvas, standings = logo.centred(canvas), tournament.standings
        foot = FRect(MARGIN, canvas.height - MARGIN - FOOT, canvas.width - 2 * MARGIN, FOOT)
        table = FRect(MARGIN, logo.TOP, foot.width, foot.y - logo.TOP - PAD)
        for box in (table, foot):
            canvas.panel(box, radius=PAD)
        self._draw_foot(canvas.part(foot.inflate(-48, -PAD)), standings)
        if standings:
            self._draw_table(canvas, canvas.part(table.inflate(-48, -2 * PAD)), standings)
        else:
            canvas.text(tr("The standings grow here"), table.center, colour=theme.MUTED, anchor="center")
        logo.page_head(self, canvas, self._title, self._leave)

    def _draw_table(self, canvas: Canvas, inside: Canvas, standings: Standings) -> None:
        pairs, problems = standings.main_differences, standings.problems
        # A few differences fit under a few standings. More of them get a view of their own.
        below = differences.HEIGHT * len(pairs) + HEAD + PAD if pairs else 0
        together = HEAD + ROW * len(standings.rows) + below <= inside.height
        views = {STANDINGS: (len(standings.rows), ROWS)}
        views |= {DIFFERENCES: (len(pairs), differences.ROWS)} if pairs and not together else {}
        views |= {FAULTS: (len(problems), FAULT_ROWS)} if problems else {}
        self.view = self.view if self.view in views else STANDINGS
        self._draw_head(canvas, standings, views)
        if self.view == FAULTS:
            _draw_faults(inside, problems[self._page * FAULT_ROWS :][:FAULT_ROWS])
        elif self.view == DIFFERENCES:
            shown = pairs[self._page * differences.ROWS :][: differences.ROWS]
            differences.draw_differences(inside, standings, shown, self._accent)
        else:
            height = min(inside.height - below * together, HEAD + TALLEST_ROW * len(standings.rows))
            if pairs and together:
                under = inside.part((0, height + PAD, inside.width, below))
                differences.draw_differences(under, standings, pairs, self._accent)
            watch = None if self.tournament.running else self._watch  # its results are locked while it plays
            table = inside.part((0, 0, inside.width, height))
            draw_standings(table, self.gui, standings, self._page, self._accent, watch)

    def _draw_head(self, canvas: Canvas, standings: Standings, views: Mapping[str, tuple[int, int]]) -> None:
        """`views` has the number of rows in each view, and the number on a page."""
        right = canvas.width - MARGIN
        for view in (view for view in (FAULTS, DIFFERENCES) if view in views):
            label = tr(STANDINGS) if view == self.view else tr(view, count=views[view][0])
            right -= 150 + GAP
            accent, key = (theme.WARN, "Faults") if view == FAULTS else (None, "Differences")  # English
            if self.gui.button(canvas, (right + GAP, MARGIN, 150, ROW), label, accent, key):
                self.view, self._page = STANDINGS if view == self.view else view, 0
        count, each = views[self.view]
        pages = [
            tr("{first:,}–{last:,} of {count:,}", first=first + 1, last=min(first + each, count), count=count)
            for first in range(0, count, each)
        ]
        if len(pages) > 1:
            right -= 190 + GAP
            area = (right + GAP, MARGIN, 190, ROW)
            self._page = self.gui.chooser(canvas, area, key="Page", options=pages, index=self._page)
        rounds = N_("{count} rounds a pairing") if standings.rivals else N_("{count} rounds each")
        facts = [tr(rounds, count=standings.rounds), tr("seed {seed}", seed=standings.seed)]
        if standings.against:
            facts.insert(0, tr("each against {name}", name=", ".join(standings.against)))
        at, room = (right - GAP, MARGIN + ROW / 2), right - logo.title_end(canvas, self._title)
        canvas.text("  ·  ".join(facts), at, colour=theme.MUTED, anchor="midright", width=room)

    @property
    def _title(self) -> str:
        return tr("{game} tournament", game=self.game.presentation.title)

    def _watch(self, name: str, other: str) -> None:
        met = bool(self.tournament.standings and self.tournament.standings.rivals)
        open_tournament_round(self.window, self.tournament.asked, name, other, met)

    def _draw_foot(self, canvas: Canvas, standings: Standings | None) -> None:
        tournament, width = self.tournament, canvas.width - 220 - MARGIN
        self._draw_button(canvas, FRect(canvas.width - 220, canvas.height / 2 - 24, 220, 48))
        if standings and tournament.report:
            verdict = translate(standings.verdict)
            top = 8 if standings.problems or len(canvas.wrap(verdict, width, face="bold")) > 1 else 28
            canvas.paragraph(verdict, (0, top), width, face="bold", height=48)
        else:
            doing = tr("Stopping") if tournament.stopping else translate(tournament.doing)
            canvas.text(doing if tournament.running else tr("Stopped"), (0, 18), face="bold")
            bar = FRect(0, 38, width, 8)
            if tournament.total:
                count = tr("{done:,} of {total:,} rounds", done=tournament.done, total=tournament.total)
                canvas.text(count, (width, 18), SMALL, theme.MUTED, "midright")
            if tournament.running and tournament.done in (0, tournament.total):
                draw_activity(canvas, bar, self._time, self._accent)
            else:
                canvas.bar(bar, tournament.done / max(tournament.total, 1), self._accent)
        if standings and standings.problems:
            named = "; ".join(f"{each.name}: {translate(each.consequence)}" for each in standings.problems)
            canvas.text(named, (0, 66), SMALL, theme.WARN, width=width)

    def _draw_button(self, canvas: Canvas, area: FRect) -> None:
        tournament = self.tournament
        if tournament.running:
            if self.gui.button(canvas, area, tr("Stop"), key=GO_ON) and self._time > DOUBLE_CLICK:
                tournament.close()
        elif tournament.report:
            if self.gui.button(canvas, area, tr("Open report"), self._accent, GO_ON):
                desktop.open_in_browser(tournament.report)
        elif self.gui.button(canvas, area, tr("Resume"), self._accent, GO_ON):
            if not tournament.asked.entrants:
                problem = N_("it was started on the command line: repeat that command with {options}")
                raise InputError(problem, options=f"--resume --out {tournament.asked.folder}")  # English
            self._time = 0.0
            tournament.start()

    def _leave(self) -> None:
        if not self.tournament.running:
            self.window.remove(self)
            return
        choices = {N_("Keep playing"): None, N_("Stop and leave"): lambda: self.window.remove(self)}
        note = N_("The rounds so far are kept, and Earlier tournaments lets you go on.")
        ask(self.window, N_("Stop the tournament?"), note, choices, self._accent)


def _draw_faults(canvas: Canvas, problems: Sequence[Problem]) -> None:
    for i, problem in enumerate(problems):
        y = i * FAULT_HEIGHT
        name = canvas.text(problem.name, (0, y + 14), face="bold", width=canvas.width / 2)
        consequence = translate(problem.consequence)
        canvas.text(consequence, (name.right + PAD, y + 15), SMALL, theme.WARN, face="bold")
        canvas.paragraph(translate(problem.cause), (0, y + 26), canvas.width, SMALL, theme.MUTED, height=42)
