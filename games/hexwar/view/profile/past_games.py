"""Past games: each one's styles turn by turn, and its map to play again from any seat or to share."""

from pygame import FRect

from games.engine.language import tr, translate, trn
from games.hexwar.adaptation import history, matchmaker, review
from games.hexwar.adaptation.settings import load_personas
from games.hexwar.styles import STYLE_NAMES, STYLES
from games.hexwar.view import charts, previews
from games.hexwar.view.art import GOLD
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.plot import Plot
from games.ui.graphics.theme import GAP, MUTED, PAD, ROW, SMALL
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext, card

LIST_WIDTH, MAP_WIDTH = 260, 440
LISTED, EACH_PAGE = 100, 10


class PastGames(Page):
    def __init__(self, context: PageContext) -> None:
        self.context = context
        self.entries = history.entries(context.profile, LISTED)[::-1]
        self._page = 0
        if self.entries:
            self._show(self.entries[0], self.entries[0].seat)

    def shown(self) -> None:
        if self.entries:
            self._show(self.entry, self.seat)

    def _show(self, entry: history.PastGame, seat: int) -> None:
        self.entry, self.seat, self._personas = entry, seat, load_personas()
        self._preview = CachedPicture(
            lambda canvas: previews.draw_preview(canvas, self.context, entry.map, seat)
        )
        self._turns = CachedPicture(self._paint_turns)

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        if not self.entries:
            words = tr("None yet. Each game that you finish against the computer is kept here, with its map.")
            card(canvas, canvas.rect, tr("Past games")).text(words, (0, 12), colour=MUTED)
            return
        self._draw_list(card(canvas, (0, 0, LIST_WIDTH, canvas.height)), gui)
        left, entry = LIST_WIDTH + PAD, self.entry
        self._draw_map(card(canvas, (left, 0, MAP_WIDTH, canvas.height), _title(entry), entry.map.name), gui)
        left += MAP_WIDTH + PAD
        self._turns.draw(
            card(canvas, (left, 0, canvas.width - left, canvas.height), tr("Styles turn by turn"))
        )

    def _draw_list(self, canvas: Canvas, gui: Gui) -> None:
        for row, entry in enumerate(self.entries[self._page * EACH_PAGE :][:EACH_PAGE]):
            box = FRect(0, row * (ROW + 6), canvas.width, ROW)
            touch = gui.area(canvas, box, _title(entry))
            if touch.chosen:
                self._show(entry, entry.seat)
            gui.background(canvas, box, touch, theme.BORDER if entry is self.entry else theme.RAISED)
            charts.draw_result(canvas, (20, box.centery), entry.career)
            canvas.text(_title(entry), (38, box.centery - 1), face="bold")
            turns = trn("{count} turn", "{count} turns", len(entry.career.turns))
            canvas.text(turns, (box.right - 12, box.centery - 1), SMALL, MUTED, "midright")
        pages = -(-len(self.entries) // EACH_PAGE)
        if pages > 1:
            labels = [tr("{page} of {pages}", page=page + 1, pages=pages) for page in range(pages)]
            area = (0, canvas.height - ROW, canvas.width, ROW)
            self._page = gui.chooser(canvas, area, key="Page", options=labels, index=self._page)

    def _draw_map(self, canvas: Canvas, gui: Gui) -> None:
        entry, foot = self.entry, canvas.height - ROW
        seats = [
            tr("{place}, as you did then", place=place) if seat == entry.seat else tr(place)
            for seat, place in enumerate(previews.PLACES[: 1 + len(entry.rivals)])
        ]
        area = (0, foot - ROW - GAP, canvas.width, ROW)
        seat = gui.chooser(canvas, area, key="Seat", options=seats, index=self.seat)
        if seat != self.seat:
            self._show(entry, seat)
        if gui.button(canvas, (0, foot, canvas.width - 160 - GAP, ROW), tr("Play this side"), GOLD):
            self.context.play(matchmaker.rematch(self.context.game, entry, seat))
        if gui.button(canvas, (canvas.width - 160, foot, 160, ROW), tr("Save as a file")):
            previews.share(self.context, entry.map)
        canvas.text(_result(entry), (0, foot - 96), SMALL, width=canvas.width)
        felt = tr("Felt difficulty {felt:.0f} of 100.", felt=100 * entry.felt)
        canvas.text(felt, (0, foot - 74), SMALL, MUTED)
        self._preview.draw(canvas.part((0, 0, canvas.width, foot - 116)))

    def _paint_turns(self, canvas: Canvas) -> None:
        """Draws a strip for each style, with a line at each persona's value. A turn without a value leaves a gap."""
        turns, step = self.entry.career.turns, (canvas.height - 20) / len(STYLES)
        last, means = max(len(turns), 2), self.entry.career.habits().styles()
        for row, name in enumerate(STYLES):
            plot = Plot(canvas, FRect(114, row * step + 9, canvas.width - 140, step - 22), (1, last), (0, 1))
            canvas.panel(plot.area.inflate(16, 16), theme.BACKGROUND, 6)
            canvas.text(tr(STYLE_NAMES[name]), (0, plot.area.centery - 9), SMALL, face="bold", width=100)
            mean = tr("not shown") if means[name] is None else f"{means[name]:.2f}"
            canvas.text(mean, (0, plot.area.centery + 10), SMALL, MUTED)
            for team, persona in zip(charts.PERSONA_TEAMS, self._personas.values(), strict=False):
                if name in persona.styles:
                    ends = [plot.point(turn, persona.styles[name]) for turn in (1, last)]
                    canvas.line(theme.blend(team_colour(team), theme.BACKGROUND, 0.55), ends)
                    canvas.sprite(emblem(team), (plot.area.right + 18, ends[1][1]), 4)
            points = [
                None if (value := turn.styles.get(name)) is None else plot.point(number, value)
                for number, turn in enumerate(turns, 1)
            ]
            for point, following in zip(points, [*points[1:], None], strict=False):
                if point:
                    canvas.line(theme.WHITE, [point, following] if following else [], 1.5)
                    canvas.circle(theme.WHITE, point, 2.5 if last <= 40 else 1.5)
        axis = Plot(canvas, plot.area.move(0, 6), plot.across, plot.up)
        axis.ticks({turn: str(turn) for turn in range(1, last + 1, -(-last // 10))})
        canvas.text(tr("turn"), (0, axis.area.bottom + 13), 12, MUTED)


def _title(entry: history.PastGame) -> str:
    return tr("Game {number}", number=entry.number)


def _result(entry: history.PastGame) -> str:
    trace, rivals = entry.career, translate(review.call_signs_of(entry.rivals))
    if trace.won:
        return tr("Won against {rivals}.", rivals=rivals)
    return (
        tr("Lost against {rivals}.", rivals=rivals)
        if trace.lost
        else tr("Drew against {rivals}.", rivals=rivals)
    )
