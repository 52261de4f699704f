"""The next map: why it and its seat were picked, the runners-up, and the goal and size to pick by."""

import functools
from dataclasses import replace

from pygame import FRect

from games.engine.arrange import fresh_seed
from games.engine.setup import HUMAN, Request
from games.hexwar.adaptation import coach
from games.hexwar.adaptation.player import GOALS, Player
from games.hexwar.rules import Sizes
from games.hexwar.view import previews
from games.hexwar.view.art import GOLD
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.gui import Gui
from games.ui.pages import Page, Visit, card
from games.ui.stills import Still
from games.ui.theme import GAP, MUTED, PAD, ROW, SMALL

OFFERED = 4
MAPS_WIDTH, THUMBNAIL_HEIGHT = 680, 104
LABEL, GAUGE = 56, 236  # widths


def briefing_for(visit: Visit, request: Request) -> Page | None:
    """A newcomer goes straight into the game, since there is nothing yet to explain."""
    return NextMap(visit, request) if coach.needs_map(request) and Player.load(visit.profile).known else None


class NextMap(Page):
    def __init__(self, visit: Visit, request: Request) -> None:
        self.visit = visit
        self._request = replace(request, seed=fresh_seed()) if request.seed is None else request
        self.shown()

    def shown(self) -> None:
        self.player = Player.load(self.visit.profile)
        self.offer = coach.offer(self.visit.game, self.visit.profile, self._request, OFFERED)
        self._agent = [name.lower() for name in self.offer.request.brains].index(HUMAN)
        self._thumbnails = [
            Still(
                functools.partial(
                    previews.draw_thumbnail,
                    hexes=self.offer.pool.thumbnail(each.map),
                    seat=each.seat,
                    agent=self._agent,
                )
            )
            for each in self.offer.choices
        ]
        self._take(0)

    def _take(self, place: int) -> None:
        self.choice = choice = self.offer.choices[place]
        self._match, self._map = self.offer.accept(choice), self.offer.pool.map_file(choice.map)
        self._preview = Still(
            lambda canvas: previews.draw_preview(canvas, self.visit, self._map, choice.seat, self._agent)
        )

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        left = MAPS_WIDTH + PAD
        side = card(canvas, (left, 0, canvas.width - left, canvas.height), "Why this map and seat")
        self._draw_controls(side, gui)  # first, so that Start has the focus
        self._draw_reasons(side)
        self._draw_maps(card(canvas, (0, 0, MAPS_WIDTH, canvas.height)), gui)

    def _draw_maps(self, canvas: Canvas, gui: Gui) -> None:
        top, each = canvas.height - THUMBNAIL_HEIGHT, (canvas.width + GAP) / OFFERED
        for place, (choice, thumbnail) in enumerate(zip(self.offer.choices, self._thumbnails, strict=True)):
            box = FRect(place * each, top, each - GAP, THUMBNAIL_HEIGHT)
            touch = gui.area(canvas, box, f"Map {place + 1}")
            if touch.chosen:
                self._take(place)
            thumbnail.draw(canvas.part(box))
            if choice is self.choice or touch.lit:
                canvas.panel(box, theme.fade(theme.INK, 0), GAP, theme.WHITE if touch.lit else GOLD, 2)
        caption = "The best four for you" if self.player.known else "Four gentle starts"
        canvas.text(caption, (0, top - 16), SMALL, MUTED)
        rivals = ", ".join(name for name in self._match.brains if name.lower() != HUMAN)
        canvas.text(f"Against {rivals}", (canvas.width, top - 16), SMALL, MUTED, "midright", width=340)
        self._preview.draw(canvas.part((0, 0, canvas.width, top - 36)))

    def _draw_reasons(self, canvas: Canvas) -> None:
        choice, window = self.choice, self.player.window
        y = max(canvas.paragraph(" ".join(choice.why[:-1]), (0, 0), canvas.width), 46) + 30
        track = FRect(canvas.width - GAUGE - GAP, 0, GAUGE, 6)
        for reason in choice.reasons:
            track.centery = y
            canvas.text(reason.words.capitalize(), (0, y - 1), SMALL, width=track.x - PAD)
            _draw_gauge(canvas, track, reason.value, (reason.usual - 0.006, reason.usual + 0.006))
            y += 36
        track.centery = y
        canvas.text(f"Seat's difficulty: {100 * choice.difficulty:.0f} of 100", (0, y - 1), SMALL)
        _draw_gauge(canvas, track, choice.difficulty, (window.low, window.high))
        key = (
            "Gold is this seat. Grey is "
            + "the usual seat, and " * bool(choice.reasons)
            + "your window of difficulty."
        )
        canvas.text(key, (0, y + 28), 12, MUTED)

    def _draw_controls(self, canvas: Canvas, gui: Gui) -> None:
        foot = canvas.height - 48
        if gui.button(canvas, (0, foot, canvas.width - 160 - GAP, 48), "Start", GOLD):
            self.visit.play(self._match)
        if gui.button(canvas, (canvas.width - 160, foot, 160, 48), "Save as a file"):
            previews.share(self.visit, self._map)

        def choose(label: str, y: float, options: list[str], chosen: str) -> str:
            canvas.text(label, (0, y + ROW / 2 - 1), colour=MUTED)
            labels = [option.title() for option in options]
            return gui.tabs(
                canvas, (LABEL, y, canvas.width - LABEL, ROW), labels, chosen.title(), theme.TEXT
            ).lower()

        goal = choose("Goal", foot - 136, list(GOALS), self.player.goal)
        canvas.text(GOALS[goal], (0, foot - 80), SMALL, MUTED)
        size = choose("Size", foot - 56, list(Sizes.model_fields), self.player.size)
        if (goal, size) != (self.player.goal, self.player.size):
            replace(Player.load(self.visit.profile), goal=goal, size=size).save(self.visit.profile)
            self.shown()


def _draw_gauge(canvas: Canvas, track: FRect, value: float, band: tuple[float, float]) -> None:
    canvas.panel(track, theme.INK, 3)
    canvas.panel(
        (track.x + band[0] * track.width, track.y - 4, (band[1] - band[0]) * track.width, 14), MUTED, 3
    )
    for colour, radius in ((theme.INK, 8), (GOLD, 6)):
        canvas.circle(colour, (track.x + value * track.width, track.centery), radius)
