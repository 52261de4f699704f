"""The tutorial game. A card says what to do next and why, and moves on when the board shows that it is done."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from ai.messages import N_
from games.engine.language import tr
from games.hexwar.grid import Cell
from games.hexwar.records import CAPITAL, KING, KNIGHT, TOWER, TREE
from games.hexwar.view import advice, art, controls, hud
from games.hexwar.view.board_state import BoardState
from games.ui import sound
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import GAP, PAD
from games.ui.view import View

CARD_WIDTH, CARD_HEIGHT = 760, 130
CLEARANCE = 18  # the part of that height that is left free for a caption of two lines
LAST_GUIDED_TURN = 8  # by then the board may no longer be what the steps describe

# Hexes of data/hexwar/maps/first_game.yaml, in which the person is owner 0.
LINK, WOOD, NECK, POST = (1, 3), (1, 2), (3, 1), (2, 3)


def _paint_pointer(pen: Pen) -> None:
    pen.polygon(theme.INK, [(-0.46, -0.62), (0.46, -0.62), (0, 0.16)])
    pen.polygon(theme.WHITE, [(-0.32, -0.54), (0.32, -0.54), (0, 0)])


_POINTER = Sprite(_paint_pointer, 0.8)


class Step(NamedTuple):
    topic: str
    text: str
    done: Callable[[BoardState], bool]
    hex: Cell | None = None  # the hex to mark
    button: Action | None = None  # the button to highlight
    pressed: Callable[[BoardState], bool] = lambda state: False  # whether the button is no longer needed
    shields: bool = False  # every hex shows its defence


def _number(state: BoardState, cell: Cell) -> int:
    return int(state.shape.cells.tolist().index(list(cell)))


def _count(state: BoardState, owner: int, piece: int) -> int:
    return int(((state.frame["owner"] == owner) & (state.frame["piece"] == piece)).sum())


STEPS = (
    Step(
        N_("Regions"),
        N_(
            "Hexes of one colour that touch form a region, with its own capital and its own money. You have two. "
            "Pick up your soldier, and put it on the marked hex to join them."
        ),
        lambda state: _count(state, 0, CAPITAL) == 1,
        LINK,
    ),
    Step(
        N_("Income"),
        N_(
            "Now they are one, and have pooled their coins. Each hex earns a coin a turn, unless a tree grows on it. "
            "Buy a soldier, and put it on the tree."
        ),
        lambda state: state.piece_on(_number(state, WOOD)) != TREE,
        WOOD,
        controls.SOLDIER,
    ),
    Step(
        N_("Upkeep"),
        N_(
            "Each soldier eats 2 coins a turn. The panel shows the region's income, its upkeep, and what will be "
            "left. Both soldiers have done their day's work, so end your turn."
        ),
        lambda state: state.turn > 1,
        button=controls.END_TURN,
    ),
    Step(
        N_("Defence"),
        N_(
            "A piece guards its hex and those around it, as the shields show. Only a stronger unit gets in, so the "
            "marked hex is safe from soldiers. Upgrade one to a knight, and take it."
        ),
        lambda state: state.frame["owner"][_number(state, NECK)] == 0,
        NECK,
        controls.UPGRADE,
        lambda state: _count(state, 0, KNIGHT) + _count(state, 0, KING) > 0,
        shields=True,
    ),
    Step(
        N_("Starvation"),
        N_(
            "You have cut your rival's region in two. The smaller part has no money, and earns too little to feed "
            "its knight. End your turn, and watch."
        ),
        lambda state: _count(state, 1, KNIGHT) == 0,
        button=controls.END_TURN,
    ),
    Step(
        N_("Towers"),
        N_(
            "The same can happen to you, so guard your narrow places. A tower stops soldiers and knights alike, "
            "and eats nothing. Build one on the marked hex."
        ),
        lambda state: _count(state, 0, TOWER) > 0,
        POST,
        controls.TOWER,
        shields=True,
    ),
    Step(
        N_("Winning"),
        N_(
            "Take most of the island, and your rival concedes: fill your bar at the top. Buy no more than you can "
            "feed. Whenever you are unsure, ask for a hint."
        ),
        lambda state: False,
        button=controls.HINT,
    ),
)


class Lesson:
    """Within a turn the step follows from the position, so undo goes back a step too."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._turn = 1
        self._passed = 0  # the steps that were done in earlier turns
        self.number = 0
        self.lit: str | None = None  # the button that is to be pressed next

    @property
    def step(self) -> Step:
        return STEPS[self.number]

    @property
    def allows_hints(self) -> bool:
        """A good move would skip the lesson's steps."""
        return self.step is STEPS[-1]

    def follow(self, state: BoardState) -> None:
        if state.turn != self._turn:
            self._turn = state.turn
            self._passed = self.number if state.turn <= LAST_GUIDED_TURN else len(STEPS) - 1
        number = next(n for n in range(self._passed, len(STEPS)) if not STEPS[n].done(state))
        if number > self.number:
            self._view.viewing.speaker.play(sound.CLICK)
        self.number = number
        button = self.step.button
        self.lit = controls.WIDGETS[button] if button and not self.step.pressed(state) else None

    def draw_mark(self, canvas: Canvas, state: BoardState) -> None:
        if self.step.hex:
            at, camera = _number(state, self.step.hex), self._view.camera
            advice.draw_target(canvas, self._view, state, at)
            lift = 0.75 + 0.15 * math.sin(6 * self._view.time)
            canvas.sprite(_POINTER, camera.to_screen(state.shape.centres[at] - (0, lift)), camera.zoom)

    def draw_card(self, canvas: Canvas, layout: hud.HudLayout) -> None:
        card = FRect(0, 0, min(CARD_WIDTH, layout.sea.width - 2 * GAP), CARD_HEIGHT - GAP - CLEARANCE)
        card.midbottom = (layout.board.centerx, layout.board.bottom - CLEARANCE)
        canvas.panel(card, theme.PANEL, GAP, art.GOLD, 2)
        canvas.text(tr(self.step.topic), (card.x + PAD, card.y + 22), theme.LARGE, art.GOLD, face="bold")
        for number in range(len(STEPS)):
            dot = (card.right - PAD - 4 - 16 * (len(STEPS) - 1 - number), card.y + 22)
            canvas.circle(art.GOLD if number <= self.number else theme.BORDER, dot, 5)
        text, width = tr(self.step.text), card.width - 2 * PAD
        size = theme.BODY if len(canvas.wrap(text, width)) <= 2 else theme.SMALL
        canvas.paragraph(text, (card.x + PAD, card.y + 38), width, size)

    def light_button(self, canvas: Canvas, buttons: dict[str, FRect]) -> None:
        """`buttons` holds the area in the window of each button that can be pressed."""
        if area := buttons.get(self.lit or ""):
            rim = area.move(-canvas.origin[0], -canvas.origin[1]).inflate(8, 8)
            colour = theme.blend(art.GOLD, theme.WHITE, 0.5 + 0.5 * math.sin(6 * self._view.time))
            canvas.line(colour, [rim.topleft, rim.topright, rim.bottomright, rim.bottomleft, rim.topleft], 3)
