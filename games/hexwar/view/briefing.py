"""The page before a match. It says why its map was picked, and offers other maps and settings."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from ai.messages import N_
from games.engine.language import tr, translate
from games.engine.session.requests import build_setup, fresh_seed
from games.engine.setup import Request
from games.engine.storage.user_data import MAX_NAME_LENGTH, shown_profile
from games.hexwar.adaptation import matchmaker
from games.hexwar.adaptation.choice import Choice
from games.hexwar.adaptation.player import GOALS, Player
from games.hexwar.view import names, previews
from games.hexwar.view.art import GOLD
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.graphics.theme import GAP, MUTED, PAD, ROW, SMALL
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext, card

OFFERED = 4
MAPS_WIDTH, THUMBNAIL_HEIGHT = 680, 104
LABEL, NEW_PROFILE = 84, 120  # widths
MOST_PEOPLE = 3  # unless the line-up names more
HEADINGS = (N_("In your last games"), N_("On this map"))
CHANGE, KEEP = N_("Try this"), N_("Keep it up")  # the last heading
NEWCOMER = N_("The game does not know how you play, so it treats you as a beginner.")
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
    if not matchmaker.needs_map(request):
        return None
    player = Player.load(context.profile)
    people = len(matchmaker.people_in(request)) or player.people
    return NextMap(context, request) if player.known or people > 1 else None


class NextMap(Page):
    def __init__(self, context: PageContext, request: Request) -> None:
        self.context = context
        self._request = replace(request, seed=fresh_seed()) if request.seed is None else request
        self.shown()

    def shown(self) -> None:
        self.player = Player.load(self.context.profile)
        self.offer = matchmaker.offer(self.context.game, self.context.profile, self._request, OFFERED)
        self._agent, *others = self.offer.people
        self._companions = [self.offer.request.profiles[agent] for agent in others]
        self._profiles = [
            name for name in self.context.profile.storage.profile_names() if name != self.context.profile.name
        ]
        self._lineup = build_setup(self.context.game, self.offer.request)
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
        side = card(canvas, (left, 0, canvas.width - left, canvas.height), tr("Why this map"))
        room = self._draw_controls(side, gui)  # first, so that Start has the focus
        (self._draw_each_reason if self._companions else self._draw_reason)(
            side.part((0, 0, side.width, room))
        )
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
        caption = tr("The best four for all of you") if self._companions else caption
        canvas.text(caption, (0, top - 16), SMALL, MUTED)
        setup = self._lineup
        rivals = [
            names.rival_name(setup, agent) for agent in range(len(setup.agents)) if agent not in setup.humans
        ]
        against = tr("Against {rivals}", rivals=", ".join(rivals)) if rivals else ""
        canvas.text(against, (canvas.width, top - 16), SMALL, MUTED, "midright", width=340)
        head = (ROW + GAP) * (bool(self._companions) + (not self._request.brains))
        self._preview.draw(canvas.part((0, head, canvas.width, top - 36 - head)))
        self._draw_people(canvas, gui)

    def _draw_people(self, canvas: Canvas, gui: Gui) -> None:
        """Asks how many people play, unless the line-up says so, and then whose profiles they use."""
        y, companions = 0.0, self._companions
        if not self._request.brains:
            counts = [
                tr("One person"),
                *(tr("{count} people at this screen", count=n) for n in range(2, MOST_PEOPLE + 1)),
            ]
            now = min(len(companions), MOST_PEOPLE - 1)
            if (
                chosen := gui.chooser(
                    canvas, (0, 0, canvas.width, ROW), key="People", options=counts, index=now
                )
            ) != now:
                self._change(people=chosen + 1)
            y += ROW + GAP
        for place, name in enumerate(companions):
            step = (canvas.width - NEW_PROFILE) / len(companions)
            free = ["", *(each for each in self._profiles if each == name or each not in companions)]
            labels = [
                tr("With {name}", name=shown_profile(each)) if each else tr("With a guest") for each in free
            ]
            area = (place * step, y, step - GAP, ROW)
            index = gui.chooser(
                canvas, area, key=f"Person {place + 2}", options=labels, index=free.index(name)
            )
            if free[index] != name:
                self._change(companions=[*companions[:place], free[index], *companions[place + 1 :]])
        area = (canvas.width - NEW_PROFILE, y, NEW_PROFILE, ROW)
        if companions and gui.button(canvas, area, tr("New profile")):
            from games.ui.prompt import Prompt  # pygame_gui is slow to import

            window = self.context.window
            window.push(Prompt(window, N_("New profile"), "", MAX_NAME_LENGTH, self._add_companion))

    def _add_companion(self, typed: str) -> None:
        """The new profile replaces the first guest, or else the last person."""
        name, companions = (
            self.context.profile.storage.profile(typed, create=True).name,
            list(self._companions),
        )
        if name not in companions:
            companions[companions.index("") if "" in companions else -1] = name
        self._change(companions=companions)

    def _change(self, **settings: Any) -> None:
        replace(Player.load(self.context.profile), **settings).save(self.context.profile)
        self.shown()

    def _draw_reason(self, canvas: Canvas) -> None:
        if not self.choice.advice:
            canvas.paragraph(translate(self.choice.remark), (0, 0), canvas.width)
            return
        headings = (*HEADINGS, KEEP if self.choice.advice.aim.is_met(self.player.habits.styles()) else CHANGE)
        step = (canvas.height - 30) / len(headings)
        for row, (heading, line) in enumerate(zip(headings, self.choice.why(), strict=True)):
            canvas.text(tr(heading), (0, row * step + 10), SMALL, GOLD, face="bold")
            canvas.paragraph(translate(line), (0, row * step + 19), canvas.width, height=step - 19)
        _draw_gauge(canvas, canvas.height - 16, self.choice.challenge)

    def _draw_each_reason(self, canvas: Canvas) -> None:
        people, choices = self.offer.people, (self.choice, *self.choice.others)
        step = canvas.height / len(choices)
        for row, (agent, choice) in enumerate(zip(people, choices, strict=True)):
            y, name = row * step, translate(shown_profile(self.offer.request.profiles[agent])) or tr("Guest")
            canvas.sprite(emblem(agent), (7, y + 11), 7)
            canvas.text(name, (22, y + 10), SMALL, GOLD, face="bold", width=canvas.width / 2)
            canvas.text(tr(previews.PLACES[choice.seat]), (canvas.width, y + 10), SMALL, MUTED, "midright")
            lines = choice.why() if choice.advice else [NEWCOMER]
            words = " ".join(map(translate, lines if len(choices) <= MOST_PEOPLE else lines[-1:]))
            canvas.paragraph(words, (0, y + 20), canvas.width, SMALL, height=step - 20)

    def _draw_controls(self, canvas: Canvas, gui: Gui) -> float:
        """Returns the height that is left above them."""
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
            self._change(goal=goal, size=size, level=level)
        return y - 72 - GAP


def _draw_gauge(canvas: Canvas, y: float, challenge: float) -> None:
    left = canvas.text(tr("Suits your habits"), (0, y - 1), SMALL, MUTED).right + PAD
    right = canvas.text(tr("Tests them"), (canvas.width, y - 1), SMALL, MUTED, "midright").left - PAD
    canvas.panel((left, y - 3, right - left, 6), theme.INK, 3)
    for colour, radius in ((theme.INK, 8), (GOLD, 6)):
        canvas.circle(colour, (left + challenge * (right - left), y), radius)
