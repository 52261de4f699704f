"""An arena in which a run is fought."""

from pygame import FRect, Vector2

from games.engine.frame import Frame
from games.squad import records
from games.squad.rules import ALLY, PLAYER, TICK, Rules
from games.squad.run.records import CHOICE, NOT_CHOSEN, waves_cleared
from games.squad.view import props
from games.squad.view.arena.scenery import ArenaField
from games.squad.view.controls import JOINT_MOVE, NEXT_WEAPON, SLOTS, Controls
from games.squad.view.effects import Effects
from games.squad.view.expressions import feeling_of
from games.squad.view.hud import status_bars
from games.squad.view.run import art, band, banners, offer
from games.squad.view.run.effects import RunEffects
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.view import View

CLICK_TICKS = 30  # the cards wait this long, so that a click meant as a shot cannot choose one
SHIELD_RADIUS = 3.6  # metres
OVERSEER_HEADROOM = 3.4  # metres by which it stands out above the top wall


class RunField(ArenaField):
    def __init__(self, view: View, rules: Rules) -> None:
        super().__init__(view, rules)
        self._settings = rules.of_run
        self.wreck_seconds = self._settings.wreck_seconds
        self._effects = RunEffects(view, self._settings)
        self._keys: dict[Action, str] = {}  # their names, once a person plays
        self._pointed, self._pointer = NOT_CHOSEN, Vector2()

    def react(self, frame: Frame) -> None:
        self._effects.react(frame)

    def aim_camera(self, screen: FRect, frame: Frame, seconds: float) -> None:
        super().aim_camera(screen if self.view.viewing.miniature else _above_band(screen), frame, seconds)

    def headroom(self, frame: Frame) -> float:
        return OVERSEER_HEADROOM if frame["wave"] == len(self._settings.waves) else 0

    def draw_props(self, canvas: Canvas, frame: Frame) -> None:
        super().draw_props(canvas, frame)
        self._effects.draw_reach(canvas, frame)
        for agent in frame["arriving_ticks"].nonzero()[0].tolist():
            at, zoom = self.camera.to_screen(frame["position"][agent].tolist()), self.camera.zoom
            left = round(int(frame["arriving_ticks"][agent]) * TICK / self._settings.warning_seconds, 1)
            if left > 1:  # it comes later than others of its group
                continue
            canvas.circle(theme.fade(props.HOSTILE, 0.55 - 0.4 * left), at, 1.6 * zoom)
            canvas.circle(theme.fade(props.HOSTILE, 0.9), at, (1.6 + 2.4 * left) * zoom, 2)

    def draw_air(self, canvas: Canvas, frame: Frame) -> None:
        if frame["energy"][-1] and not frame["burnt"][-1]:
            at, facing = (
                self.camera.to_screen(frame["position"][-1].tolist()),
                Vector2(frame["facing"][-1].tolist()),
            )
            canvas.sprite(art.BARRIER, at, SHIELD_RADIUS * self.camera.zoom, facing.as_polar()[1])
        self._effects.draw(canvas, frame)

    def draw_guidance(self, canvas: Canvas, frame: Frame, effects: Effects) -> None:
        """Marks the robots whose fall would ease the ally's desprecio."""
        feeling, expression = feeling_of(frame, ALLY)
        for agent in frame["after_ally"].nonzero()[0].tolist() if feeling == "desprecio" else ():
            at = self.camera.to_screen(Vector2(frame["position"][agent].tolist()) - (0, 3.6))
            canvas.sprite(art.marker(expression.colour), at - (0, abs(frame.tick % 40 - 20) / 4), 9)

    def stage_points(self, frame: Frame) -> int:
        return self._settings.wave_points * waves_cleared(int(frame["wave"]), int(frame["stage"]))

    def draw_hud(self, canvas: Canvas, frame: Frame) -> None:
        field = _above_band(status_bars.field(canvas))
        band.draw(canvas, frame, self._settings, self._keys)
        arena_left = self.camera.to_screen(self.bounds.topleft).x
        band.draw_upgrades(canvas, field, arena_left, frame, self._settings, self._pointer)
        player = self.camera.to_screen(frame["position"][PLAYER].tolist())
        banners.draw(canvas, field, frame, self._settings, player)
        if frame["stage"] == CHOICE:
            offer.draw(canvas, field, frame, self._settings, self._keys, self._pointed)

    def interact(self, canvas: Canvas, gui: Gui, frame: Frame, controls: Controls) -> None:
        self._keys = {action: gui.input.control_name(action) for action in (*SLOTS, JOINT_MOVE)}
        self._pointed, self._pointer = NOT_CHOSEN, gui.input.pointer(canvas)
        if frame["stage"] != CHOICE and gui.input.pressed(NEXT_WEAPON):
            owned = [
                slot for slot, (_, gun) in enumerate(self._settings.weapons) if gun.from_wave <= frame["wave"]
            ]
            later = [slot for slot in owned if slot > frame["weapon"][PLAYER]]
            controls.tap(records.SLOT_1 + min(later or owned, default=0))
        if frame["stage"] != CHOICE or frame["stage_ticks"] < CLICK_TICKS:
            return
        for column, box in enumerate(offer.cards(_above_band(status_bars.field(canvas)))):
            touch = gui.area(canvas, box, key=f"Upgrade {column + 1}")
            self._pointed = column if touch.lit else self._pointed
            if touch.chosen:
                controls.tap(records.SLOT_1 + column)


def _above_band(screen: FRect) -> FRect:
    return FRect(screen.topleft, (screen.width, screen.height - band.HEIGHT))
