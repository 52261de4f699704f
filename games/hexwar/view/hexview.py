"""Hexwar's view, which draws the board, the pieces and the panel."""

from types import MappingProxyType

import numpy as np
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
from games.hexwar.tactics.influence import own_and_enemy
from games.hexwar.view import advice, art, controls, hud, island, lesson, marks, names, reports
from games.hexwar.view.aim_line import AimLine
from games.hexwar.view.board_state import BoardState
from games.hexwar.view.briefing import briefing_for
from games.hexwar.view.hex_geometry import HexGeometry
from games.hexwar.view.pieces import PieceAnimator
from games.hexwar.view.player_input import PlayerInput
from games.hexwar.view.profile.page import pages
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext
from games.ui.view import View, Viewing

ISLAND, WHOLE = 2, 3  # the frames, counted from 1, in which these first show
MAX_ZOOM = 52  # the longest that a hex's side is drawn, however small the board
NEWS_SECONDS = 3.0
NEWS = {
    "fall": N_("{name} has no region left."),
    "concede": N_("{name} concedes."),
    "resign": N_("{name} resigns."),
}
DEFENCE, WEIGHED, COORDINATES = N_("Defence"), N_("Search"), N_("Coordinates")  # the overlays
INFLUENCE = N_("Influence")
INFLUENCE_LEGEND = N_("The inspected player is stronger on light hexes, and its rivals on dark ones.")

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
    draws_briefing = True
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
    overlays = MappingProxyType({DEFENCE: True, WEIGHED: True, INFLUENCE: False, COORDINATES: False})

    def __init__(self, setup: Setup, viewing: Viewing) -> None:
        super().__init__(setup, viewing)
        rules = parse(Basics, {key: setup.rules[key] for key in Basics.model_fields})
        self.player_input = PlayerInput(self, rules)
        teaching = viewing.live and HexProgression(Hexwar()).is_lesson(setup)
        self.lesson = lesson.Lesson(self) if teaching else None
        self._pieces, self._strength = PieceAnimator(self, rules), np.array(rules.table("strength"))
        self._hud = hud.Hud(self, rules)
        self._aim_line = AimLine(setup)
        self._island = island.Island()
        self._state: BoardState | None = None
        self._layout: hud.HudLayout | None = None
        self._news = ("", 0.0)  # the text, and the time until which it shows

    def state(self, frame: Frame) -> BoardState:
        if self._state is None or self._state.frame is not frame:
            self._state = BoardState(frame, self._state)
        return self._state

    def react(self, frame: Frame) -> None:
        for event in frame.events:
            self._pieces.react(event, self.state(frame))
            if event.kind in NEWS and self.setup.humans != [event.agent]:
                news = tr(NEWS[event.kind], name=self.agent_name(event.agent))
                self._news = (news, self.time + NEWS_SECONDS)

    def cut(self) -> None:
        super().cut()
        self._pieces.cut()
        self._news = ("", 0.0)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        state = self.state(frame)
        if self.viewing.miniature:
            self.camera.fit(state.shape.bounds, canvas.rect)
            self._island.draw(canvas, self.camera, state)
            self._pieces.draw(canvas, state)
            self.particles.draw(canvas, self.camera)
            return
        self._layout = layout = hud.HudLayout(canvas)
        bounds, board = state.shape.bounds, layout.board.copy()
        if self.lesson:
            self.lesson.follow(state)
            self.player_input.is_guided = not self.lesson.allows_hints
            board.height -= lesson.CARD_HEIGHT
        if self._aim_line.is_needed:
            board.update(board.x, board.y + AimLine.HEIGHT, board.width, board.height - AimLine.HEIGHT)
        self.camera.fit(bounds.inflate(max(board.width / MAX_ZOOM - bounds.width, 0), 0), board)
        human_moves = self.player_input.follow(state)
        region = self.player_input.selection.region if human_moves else _region_in_play(state)
        if (stage := self.next_stage(WHOLE)) < WHOLE:
            canvas.fill(island.SEA)
            if stage == ISLAND:
                self._island.draw(canvas.part(layout.sea), self.camera, state)
            return
        self._draw_board(canvas.part(layout.sea), state, region, human_moves)
        self._hud.draw(canvas, layout, state, region, self.player_input.pointed)
        self._aim_line.draw(canvas, layout, state)
        if self.lesson and not state.over:
            self.lesson.draw_card(canvas, layout)
        if self.time < self._news[1] and not human_moves:
            hud.draw_caption(canvas, layout, self._news[0], theme.WARN)
        elif self.shows(INFLUENCE) and not human_moves and not self.lesson:
            hud.draw_caption(canvas, layout, tr(INFLUENCE_LEGEND), theme.MUTED)

    def _draw_board(self, canvas: Canvas, state: BoardState, region: int, human_moves: bool) -> None:
        camera, selection = self.camera, self.player_input.selection
        targets, pointed = selection.targets(selection.action), self.player_input.pointed
        self._island.draw(canvas, camera, state)
        geometry = HexGeometry(state)
        self.choose_drawings(state.frame, geometry, geometry.capital_of)
        self.drawings.draw_grids(canvas)
        if self.shows(INFLUENCE) and self.inspected is not None:
            seat = state.agents.index(self.inspected)
            own, enemy = own_and_enemy(state.hexes, state.shape.neighbours, self._strength, seat)
            marks.draw_balance(canvas, camera, state.shape, own - enemy)
        if selection.action != IDLE:
            marks.draw_targets(canvas, self, state, targets, selection.unit)
        if region != NOBODY and not state.over:
            colour = theme.WHITE if human_moves else art.CREAM
            marks.draw_outline(canvas, camera, state.shape, state.hexes_of(region), colour)
        if human_moves and pointed != NOBODY:
            marks.draw_pointer(canvas, camera, state.shape, pointed)
        self._pieces.draw(canvas, state, selection.unit)
        if selection.held_piece and pointed in targets:
            marks.draw_ghost(canvas, camera, state, pointed, selection.held_piece)
        if self.lesson and human_moves:
            self.lesson.draw_mark(canvas, state)
        self._draw_defence(canvas, state)
        if self.shows(WEIGHED) and (thoughts := state.frame.thoughts[self.inspected or 0].get(SEARCH)):
            advice.draw_options(canvas, self, state, thoughts["options"])
        if human_moves:
            self.player_input.adviser.draw(canvas, state)
        if self.shows(COORDINATES):
            marks.draw_coordinates(canvas, camera, state.shape)
        self.drawings.draw_shapes(canvas)
        self.particles.draw(canvas, camera)

    def _draw_defence(self, canvas: Canvas, state: BoardState) -> None:
        shown, blocked = set[int](), self.player_input.blocked(state)
        if self.player_input.all_defence or (self.lesson and self.lesson.step.shields):
            shown = set(range(len(state.holders)))
        elif self.shows(DEFENCE):
            shown = {at for at, holder in enumerate(state.holders) if holder == self.inspected}
        marks.draw_shields(canvas, self.camera, state, shown - blocked, art.STEEL)
        marks.draw_shields(canvas, self.camera, state, blocked, theme.BAD)

    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        state = self.state(frame)
        if self._layout is None or not self._layout.sea.collidepoint(point):
            return None
        for agent, chip in zip(state.agents, self._hud.chips(self._layout, state), strict=True):
            if chip.collidepoint(point):
                return agent
        at = state.shape.hex_at(self.camera.to_world(point))
        if at == NOBODY or state.holders[at] == NOBODY:
            return None
        return state.holders[at]

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        state = self.state(frame)
        seat = state.agents.index(agent)
        own = frame["owner"] == seat
        return {
            tr("turn"): str(state.turn),
            tr("land"): f"{state.share(seat):.0%}",
            tr("coins"): str(frame["money"][own].sum()),
            tr("a turn"): f"{(frame['income'] - frame['upkeep'])[own].sum():+}",
        }

    def agent_name(self, agent: int) -> str:
        return (
            super().agent_name(agent) if agent in self.setup.humans else names.rival_name(self.setup, agent)
        )

    def team_name(self, team: int) -> str:
        return self.agent_name(team)

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        if self.setup.humans:
            self.player_input.warning = self._hud.explain_concession(self.state(frame))
            self.player_input.interact(canvas, gui, self.state(frame))
            if self.lesson:
                self.lesson.light_button(canvas, gui.widgets)

    def command(self, agent: int, frame: Frame) -> Command | None:
        return self.player_input.next_order()

    def verdict(self, replay: Replay) -> str:
        """A person who is out has lost, even if those who are left draw."""
        scores, people = replay.outcomes[-1].scores, self.setup.humans
        return tr("Defeat") if len(people) == 1 and not scores[people[0]] else super().verdict(replay)

    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        reports.draw_summary(canvas, self, replay)

    @classmethod
    def profile_pages(cls, context: PageContext) -> dict[str, Page]:
        return pages(context)

    @classmethod
    def briefing(cls, context: PageContext, request: Request) -> Page | None:
        return briefing_for(context, request)


def _region_in_play(state: BoardState) -> int:
    """Returns the region that a brain is deciding for, or else the largest of the player to move."""
    frame = state.frame
    if frame["visiting"] != NOBODY:
        return int(frame["visiting"])
    sizes = frame["size"] * (frame["owner"] == state.seat)
    return int(sizes.argmax()) if sizes.any() else NOBODY
