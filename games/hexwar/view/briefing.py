"""The page before a match. It says why its map and seat were picked, and offers other maps and settings."""

from dataclasses import replace

from pygame import FRect

from ai.messages import N_, capitalised
from games.engine.language import tr, translate
from games.engine.session.requests import fresh_seed
from games.engine.setup import HUMAN, Request
from games.hexwar.adaptation import matchmaker
from games.hexwar.adaptation.choice import Choice
from games.hexwar.adaptation.player import GOALS, Player
from games.hexwar.view import previews
from games.hexwar.view.art import GOLD
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MUTED, PAD, ROW, SMALL
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext, card

OFFERED = 4
MAPS_WIDTH, THUMBNAIL_HEIGHT = 680, 104
LABEL, GAUGE = 84, 176  # widths
LEVELS = {
    "auto": N_("Rising"),
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
}
SIZES = {"small": N_("Small"), "medium": N_("Medium"), "large": N_("Large")}
AIMS = {"auto": N_("Auto"), "challenge": N_("Challenge"), "comfort": N_("Comfort")}


def briefing_for(context: PageContext, request: Request) -> Page | None:
    """A newcomer goes straight into the game, since there is nothing yet to explain."""
    if matchmaker.needs_map(request) and Player.load(context.profile).known:
        return NextMap(context, request)
    return None


class NextMap(Page):
    def __init__(self, context: PageContext, request: Request) -> None:
        self.context = context
        self._request = replace(request, seed=fresh_seed()) if request.seed is None else request
        self.shown()

    def shown(self) -> None:
        self.player = Player.load(self.context.profile)
        self.offer = matchmaker.offer(self.context.game, self.context.profile, self._request, OFFERED)
        self._agent = [name.lower() for name in self.offer.request.brains].index(HUMAN)
        self._thumbnails = [self._thumbnail(choice) for choice in self.offer.choices]
        self._take(0)

    def _thumbnail(self, choice: Choice) -> CachedPicture:
        hexes = self.offer.pool.thumbnail(choice.map)
        return CachedPicture(lambda canvas: previews.draw_thumbnail(canvas, hexes, choice.seat, self._agent))

    def _take(self, place: int) -> None:
        self.choice = choice = self.offer.choices[place]
        self._match, self._map = self.offer.accept(choice), self.offer.pool.map_file(choice.map)
        self._preview = CachedPicture(
            lambda canvas: previews.draw_preview(canvas, self.context, self._map, choice.seat, self._agent)
        )

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        left = MAPS_WIDTH + PAD
        side = card(canvas, (left, 0, canvas.width - left, canvas.height), tr("Why this map and seat"))
        self._draw_controls(side, gui)  # first, so that Start has the focus
        self._draw_reasons(side)
        self._draw_maps(card(canvas, (0, 0, MAPS_WIDTH, canvas.height)), gui)

    def _draw_maps(self, canvas: Canvas, gui: Gui) -> None:
        top, each = canvas.height - THUMBNAIL_HEIGHT, (canvas.width + GAP) / OFFERED
        for place, (choice, thumbnail) in enumerate(zip(self.offer.choices, self._thumbnails, strict=True)):
            box = FRect(place * each, top, each - GAP, THUMBNAIL_HEIGHT)
            touch = gui.area(canvas, box, key=f"Map {place + 1}")
            if touch.chosen:
                self._take(place)
            thumbnail.draw(canvas.part(box))
            if choice is self.choice or touch.lit:
                canvas.panel(box, theme.fade(theme.INK, 0), GAP, theme.WHITE if touch.lit else GOLD, 2)
        caption = tr("The best four for you") if self.player.known else tr("Four gentle starts")
        canvas.text(caption, (0, top - 16), SMALL, MUTED)
        rivals = ", ".join(name for name in self._match.brains if name.lower() != HUMAN)
        against = tr("Against {rivals}", rivals=rivals)
        canvas.text(against, (canvas.width, top - 16), SMALL, MUTED, "midright", width=340)
        self._preview.draw(canvas.part((0, 0, canvas.width, top - 36)))

    def _draw_reasons(self, canvas: Canvas) -> None:
        choice, window = self.choice, self.player.window
        why = " ".join(map(translate, choice.why[:-1]))  # the last sentence is shown as a gauge
        y = max(canvas.paragraph(why, (0, 0), canvas.width, height=68), 46) + 22
        gauges = [
            (translate(capitalised(reason.words)), reason.value, (reason.usual - 0.006, reason.usual + 0.006))
            for reason in choice.reasons
        ]
        level = tr("Seat's difficulty: {difficulty:.0f} of 100", difficulty=100 * choice.difficulty)
        for label, value, band in [*gauges, (level, choice.difficulty, (window.low, window.high))]:
            track = FRect(canvas.width - GAUGE - GAP, y - 3, GAUGE, 6)
            canvas.text(label, (0, y - 1), SMALL, width=track.x - PAD)
            _draw_gauge(canvas, track, value, band)
            y += 30
        key = (
            tr("Gold is this seat. Grey is the usual seat, and your window of difficulty.")
            if choice.reasons
            else tr("Gold is this seat. Grey is your window of difficulty.")
        )
        canvas.paragraph(key, (0, y - 12), canvas.width, 12, MUTED)

    def _draw_controls(self, canvas: Canvas, gui: Gui) -> None:
        foot = canvas.height - 48
        if gui.button(canvas, (0, foot, canvas.width - 160 - GAP, 48), tr("Start"), GOLD):
            self.context.play(self._match)
        if gui.button(canvas, (canvas.width - 160, foot, 160, 48), tr("Save as a file")):
            previews.share(self.context, self._map)

        def choose(title: str, y: float, labels: dict[str, str], chosen: str) -> str:
            canvas.text(title, (0, y + ROW / 2 - 1), colour=MUTED, width=LABEL - GAP)
            area = (LABEL, y, canvas.width - LABEL, ROW)
            label = gui.tabs(canvas, area, list(labels.values()), labels[chosen], theme.ACCENT)
            return next(option for option in labels if labels[option] == label)

        player, y = self.player, foot - ROW - PAD
        size, level = choose(tr("Size"), y, SIZES, player.size), player.level
        if not self._request.brains:
            y -= ROW + GAP
            level = choose(tr("Rivals"), y, LEVELS, player.level)
        goal = choose(tr("Goal"), y - 72, AIMS, player.goal)
        canvas.text(tr(GOALS[goal]), (LABEL, y - 18), SMALL, MUTED, width=canvas.width - LABEL)
        if (goal, size, level) != (player.goal, player.size, player.level):
            profile = self.context.profile
            replace(Player.load(profile), goal=goal, size=size, level=level).save(profile)
            self.shown()


def _draw_gauge(canvas: Canvas, track: FRect, value: float, band: tuple[float, float]) -> None:
    canvas.panel(track, theme.INK, 3)
    canvas.panel(
        (track.x + band[0] * track.width, track.y - 4, (band[1] - band[0]) * track.width, 14), MUTED, 3
    )
    for colour, radius in ((theme.INK, 8), (GOLD, 6)):
        canvas.circle(colour, (track.x + value * track.width, track.centery), radius)
