"""Puts the parts of the picture together."""

from types import MappingProxyType

from pygame import Vector2

from ai.messages import N_
from ai.schema import parse
from games.engine.brains.kinds.search import SEARCH
from games.engine.controllers import Command
from games.engine.frame import Frame
from games.engine.language import tr
from games.engine.replay import Replay
from games.engine.setup import Request, Setup
from games.hexwar.game import Hexwar
from games.hexwar.progression import HexProgression
from games.hexwar.records import IDLE, NOBODY
from games.hexwar.rules import Basics
from games.hexwar.view import advice, art, controls, hud, island, lesson, marks, reports
from games.hexwar.view.briefing import briefing_for
from games.hexwar.view.picture import Picture
from games.hexwar.view.pieces import PieceAnimator
from games.hexwar.view.player_input import PlayerInput
from games.hexwar.view.profile import page as profile
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext
from games.ui.view import View, Viewing

MAX_ZOOM = 52  # points to the side of a hex, however small the board
NEWS_SECONDS = 3.0
NEWS = {
    "fall": N_("{name} has no region left."),
    "concede": N_("{name} concedes."),
    "resign": N_("{name} resigns."),
}
DEFENCE, WEIGHED, COORDINATES = N_("Defence"), N_("Search"), N_("Coordinates")  # the overlays

STAT_NAMES = {
    "army_size": N_("Army size"),
    "army_type": N_("Army type"),
    "boldness": N_("Boldness"),
    "compactness": N_("Compactness"),
    "expansion": N_("Expansion"),
    "protection": N_("Protection"),
    "spending": N_("Spending"),
    "territory": N_("Territory"),
}


class HexView(View):
    accent = art.GOLD
    stat_names = STAT_NAMES
    editor = "games.hexwar.view.editor.hex_editor:HexEditor"
    goal = N_(
        "Take most of the island and your rivals concede. Each region earns a coin a hex and pays for its own "
        "units, which starve if it cannot. A piece guards its hex and those around it: only a stronger unit gets in."
    )
    hints = controls.HINTS
    actions = controls.ACTIONS
    marks = MappingProxyType(
        {
            "sack": N_("sacks a capital"),
            "fall": N_("falls"),
            "concede": N_("concedes"),
            "resign": N_("resigns"),
        }
    )
    overlays = MappingProxyType({DEFENCE: True, WEIGHED: True, COORDINATES: False})

    def __init__(self, setup: Setup, viewing: Viewing) -> None:
        super().__init__(setup, viewing)
        rules = parse(Basics, {key: setup.rules[key] for key in Basics.model_fields})
        self.desk = PlayerInput(self, rules)
        self.lesson = (
            lesson.Lesson(self) if viewing.live and HexProgression(Hexwar()).is_lesson(setup) else None
        )
        self._stage = PieceAnimator(self, rules)
        self._hud = hud.Hud(self, rules)
        self._island = island.Island()
        self._picture: Picture | None = None
        self._layout: hud.HudLayout | None = None
        self._news = ("", 0.0)  # and until when

    def picture(self, frame: Frame) -> Picture:
        if self._picture is None or self._picture.frame is not frame:
            self._picture = Picture(frame, self._picture)
        return self._picture

    def react(self, frame: Frame) -> None:
        for event in frame.events:
            self._stage.react(event, self.picture(frame))
            if event.kind in NEWS and self.setup.humans != [event.agent]:
                self._news = (
                    tr(NEWS[event.kind], name=self.agent_name(event.agent)),
                    self.time + NEWS_SECONDS,
                )

    def cut(self) -> None:
        super().cut()
        self._stage.cut()
        self._news = ("", 0.0)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        picture = self.picture(frame)
        if self.viewing.miniature:
            self.camera.fit(picture.chart.bounds, canvas.rect)
            self._island.draw(canvas, self.camera, picture)
            self._stage.draw(canvas, picture)
            self.particles.draw(canvas, self.camera)
            return
        self._layout = layout = hud.HudLayout(canvas)
        bounds, board = picture.chart.bounds, layout.board.copy()
        if self.lesson:
            self.lesson.follow(picture)
            self.desk.offers_hints = self.lesson.allows_hints
            board.height -= lesson.CARD_HEIGHT
        self.camera.fit(bounds.inflate(max(board.width / MAX_ZOOM - bounds.width, 0), 0), board)
        by_hand = self.desk.follow(picture)
        region = self.desk.hand.region if by_hand else _region_in_play(picture)
        self._draw_board(canvas.part(layout.sea), picture, region, by_hand)
        self._hud.draw(canvas, layout, picture, region, self.desk.pointed)
        if self.lesson and not picture.over:
            self.lesson.draw_card(canvas, layout)
        if self.time < self._news[1] and not by_hand:
            hud.draw_caption(canvas, layout, self._news[0], theme.WARN)

    def _draw_board(self, canvas: Canvas, picture: Picture, region: int, by_hand: bool) -> None:
        camera, hand = self.camera, self.desk.hand
        targets, pointed = hand.targets(hand.action), self.desk.pointed
        self._island.draw(canvas, camera, picture)
        if hand.action != IDLE:
            marks.draw_targets(canvas, self, picture, targets, hand.unit)
        if region != NOBODY and not picture.over:
            colour = theme.WHITE if by_hand else art.CREAM
            marks.draw_outline(canvas, camera, picture.chart, picture.hexes_of(region), colour)
        if by_hand and pointed != NOBODY:
            marks.draw_pointer(canvas, camera, picture.chart, pointed)
        self._stage.draw(canvas, picture, hand.unit)
        if hand.held_piece and pointed in targets:
            marks.draw_ghost(canvas, camera, picture, pointed, hand.held_piece)
        if self.lesson and by_hand:
            self.lesson.draw_mark(canvas, picture)
        self._draw_defence(canvas, picture)
        if self.shows(WEIGHED) and (thoughts := picture.frame.thoughts[self.inspected or 0].get(SEARCH)):
            advice.draw_options(canvas, self, picture, thoughts["options"])
        if by_hand:
            self.desk.adviser.draw(canvas, picture)
        if self.shows(COORDINATES):
            marks.draw_coordinates(canvas, camera, picture.chart)
        self.particles.draw(canvas, camera)

    def _draw_defence(self, canvas: Canvas, picture: Picture) -> None:
        shown, blocked = set[int](), self.desk.blocked(picture)
        if self.desk.all_defence or (self.lesson and self.lesson.step.shields):
            shown = set(range(len(picture.holders)))
        elif self.shows(DEFENCE):
            shown = {at for at, holder in enumerate(picture.holders) if holder == self.inspected}
        marks.draw_shields(canvas, self.camera, picture, shown - blocked, art.STEEL)
        marks.draw_shields(canvas, self.camera, picture, blocked, theme.BAD)

    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        picture = self.picture(frame)
        if self._layout is None or not self._layout.sea.collidepoint(point):
            return None
        for agent, chip in zip(picture.agents, self._hud.chips(self._layout, picture), strict=True):
            if chip.collidepoint(point):
                return agent
        at = picture.chart.hex_at(self.camera.to_world(point))
        if at == NOBODY or picture.holders[at] == NOBODY:
            return None
        return picture.holders[at]

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        picture = self.picture(frame)
        seat = picture.agents.index(agent)
        own = frame["owner"] == seat
        return {
            tr("turn"): str(picture.turn),
            tr("land"): f"{picture.share(seat):.0%}",
            tr("coins"): str(frame["money"][own].sum()),
            tr("a turn"): f"{(frame['income'] - frame['upkeep'])[own].sum():+}",
        }

    def team_name(self, team: int) -> str:
        return self.agent_name(team)

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        if self.setup.humans:
            self.desk.interact(canvas, gui, self.picture(frame))
            if self.lesson:
                self.lesson.light_button(canvas, gui.widgets)

    def command(self, agent: int, frame: Frame) -> Command | None:
        return self.desk.hand.orders.pop(0) if self.desk.hand.orders else None

    def verdict(self, replay: Replay) -> str:
        """A person who is out has lost, even if those who are left draw."""
        scores, people = replay.outcomes[-1].scores, self.setup.humans
        return tr("Defeat") if len(people) == 1 and not scores[people[0]] else super().verdict(replay)

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        reports.draw_summary(canvas, self, replay)

    @classmethod
    def profile_pages(cls, visit: PageContext) -> dict[str, Page]:
        return profile.pages(visit)

    @classmethod
    def briefing(cls, visit: PageContext, request: Request) -> Page | None:
        return briefing_for(visit, request)


def _region_in_play(picture: Picture) -> int:
    """The one that a brain is visiting; failing that, the largest of the player to move."""
    frame = picture.frame
    if frame["visiting"] != NOBODY:
        return int(frame["visiting"])
    sizes = frame["size"] * (frame["owner"] == picture.seat)
    return int(sizes.argmax()) if sizes.any() else NOBODY
