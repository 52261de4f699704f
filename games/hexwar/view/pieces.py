"""The pieces on the board, and the motion and sound that follow from events."""

import math
from typing import NamedTuple

from pygame import Vector2

from games.engine.frame import Event
from games.hexwar.records import CAPITAL, EMPTY, NOBODY, SOLDIER
from games.hexwar.rules import Basics
from games.hexwar.view import art, island
from games.hexwar.view.board_state import BoardState
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import team_colour
from games.ui.sound import Effect, Tone
from games.ui.view import View

SLIDE_SECONDS = 0.2
FLASH_SECONDS = 0.45
DROP = Vector2(0, -0.9)  # where a new piece falls from

_COINS: Effect = (Tone("square", 988, 988, 0.06, 0.08), Tone("square", 1319, 1319, 0.18, 0.08, 0.06))
_RISE: Effect = tuple(Tone("square", hz, hz, 0.13, 0.09, 0.06 * i) for i, hz in enumerate((440, 554, 659)))
_TOLL: Effect = (Tone("sine", 196, 190, 0.8, 0.4), Tone("sine", 466, 460, 0.5, 0.15))
PICK_UP: Effect = (Tone("sine", 420, 620, 0.07, 0.25),)
SOUNDS: dict[str, Effect] = {
    "move": (Tone("sine", 260, 170, 0.09, 0.4),),
    "conquer": (Tone("noise", 2600, 500, 0.13, 0.25), Tone("sine", 190, 110, 0.15, 0.45)),
    "sack": (Tone("noise", 1500, 120, 0.5, 0.45), Tone("sine", 110, 45, 0.45, 0.6)),
    "clear": (Tone("noise", 3500, 1500, 0.05, 0.3), Tone("noise", 2400, 700, 0.09, 0.3, 0.08)),
    "build": tuple(Tone("sine", 170, 90, 0.08, 0.5, 0.09 * knock) for knock in range(3)),
    "merge": _RISE,
    "upgrade": _RISE,
    "undo": (Tone("sine", 520, 300, 0.11, 0.25),),
    "income": _COINS,
    "starve": (Tone("saw", 220, 90, 0.4, 0.16),),
    "fall": _TOLL,
    "concede": _TOLL,
    "resign": _TOLL,
}
_MOVES = ("move", "conquer", "sack", "clear", "build", "merge", "upgrade")
_DEBRIS = {
    "clear": (86, 170, 96),
    "sack": art.GOLD,
    "merge": art.GOLD,
    "upgrade": art.GOLD,
    "build": art.STONE,
}


class _Slide(NamedTuple):
    start: Vector2
    began: float


class PieceAnimator:
    def __init__(self, view: View, rules: Basics) -> None:
        self._view = view
        self._cheapest = rules.table("cost")[SOLDIER]
        self._slides: dict[int, _Slide] = {}  # by the hex that a piece is arriving on
        self._flashes: dict[int, float] = {}  # by hex: when it changed hands

    def cut(self) -> None:
        self._slides.clear()
        self._flashes.clear()

    def react(self, event: Event, state: BoardState) -> None:
        view, at = self._view, state.shape.hex_of(event)
        people = view.setup.humans
        # When a person plays, the computer's moves are quieter and its income is not shown.
        theirs = bool(people) and event.agent not in people
        if event.kind == "income" and (theirs or view.viewing.miniature):
            return
        if event.kind in SOUNDS:
            view.viewing.speaker.play(SOUNDS[event.kind], 0.5 if theirs else 1.0)
        if event.kind == "undo":
            self.cut()
        elif event.kind == "income":
            colour = art.GOLD if event.value > 0 else theme.BAD
            view.particles.say(state.shape.centres[at] + DROP / 2, f"{event.value:+.0f}", colour, 1.2)
        elif event.kind == "starve":
            view.particles.spray(state.shape.centres[at], theme.MUTED, 5, 1.5, 0.4, 0.8, smoke=True)
        elif event.kind in _MOVES:
            self._start_move(event, at, state)

    def _start_move(self, event: Event, at: int, state: BoardState) -> None:
        view, centres = self._view, state.shape.centres
        source = int(event.value)
        is_new = source in (NOBODY, at) or event.kind == "build"
        self._slides[at] = _Slide(centres[at] + DROP if is_new else centres[source], view.time)
        if event.kind in ("conquer", "sack"):
            self._flashes[at] = view.time
            view.particles.ring(centres[at], theme.blend(team_colour(event.agent), theme.WHITE, 0.6), 1.4)
        if event.kind in _DEBRIS:
            view.particles.spray(centres[at], _DEBRIS[event.kind], 12, 6, 0.14, 0.55)
        if event.kind == "sack":
            view.camera.shake(0.5)

    def draw(self, canvas: Canvas, state: BoardState, lifted: int = NOBODY) -> None:
        """`lifted` is the hex of the unit that a person has picked up."""
        view, camera, shape = self._view, self._view.camera, state.shape
        self._flashes = {
            at: began for at, began in self._flashes.items() if view.time - began < FLASH_SECONDS
        }
        self._slides = {
            at: slide for at, slide in self._slides.items() if view.time - slide.began < SLIDE_SECONDS
        }
        for at, began in self._flashes.items():
            glow = 0.7 * (1 - (view.time - began) / FLASH_SECONDS)
            canvas.sprite(
                island.hexagon(theme.WHITE), camera.to_screen(shape.centres[at]), camera.zoom, 0, glow
            )

        pieces, ready = state.frame["piece"].tolist(), state.frame["ready"].tolist()
        for at in sorted(shape.back_to_front, key=lambda at: at in self._slides):
            if pieces[at] == EMPTY:
                continue
            place = self._place(at, shape.centres[at])
            if at == lifted:
                place.y -= 0.3
            elif ready[at] and not state.over:
                place.y -= 0.13 * abs(math.sin(5 * view.time + at))
            sprite = art.piece(pieces[at], state.holders[at])
            canvas.sprite(sprite, camera.to_screen(place), camera.zoom * art.PIECE_SIZE)
            if pieces[at] == CAPITAL and not view.viewing.miniature:
                self._draw_badge(canvas, state, at)

    def _place(self, at: int, centre: Vector2) -> Vector2:
        if at not in self._slides:
            return centre.copy()
        start, began = self._slides[at]
        done = max(self._view.time - began, 0) / SLIDE_SECONDS
        return start.lerp(centre, 1 - (1 - done) ** 2) - (0, 0.4 * math.sin(math.pi * done))

    def _draw_badge(self, canvas: Canvas, state: BoardState, capital: int) -> None:
        """Marks a region of the player to move that is about to starve, or has money to spend."""
        if state.holders[capital] != state.agent or state.over:
            return
        starving = state.forecast(capital) < 0
        if starving or state.frame["money"][capital] >= self._cheapest:
            camera, bob = self._view.camera, 0.06 * math.sin(4 * self._view.time)
            spot = camera.to_screen(state.shape.centres[capital] + (0.5, bob - 0.58))
            canvas.sprite(art.ALARM if starving else art.COIN, spot, camera.zoom * 0.3)
