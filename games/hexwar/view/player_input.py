"""Turns a person's clicks, keys and buttons into selections and orders."""

import functools

from ai.messages import N_
from games.engine.language import tr, translate
from games.hexwar import grid, records
from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, IDLE, MOVE, NOBODY, UPGRADE, Order
from games.hexwar.rules import Basics
from games.hexwar.view import art, buttons, controls, hud, pieces
from games.hexwar.view.advice import Adviser
from games.hexwar.view.board_state import BoardState
from games.hexwar.view.selection import Selection
from games.ui import actions, sound
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.input import Input
from games.ui.view import View

PROMPTS = {
    IDLE: N_("Pick up a bouncing unit, or spend the money of a region that shows a coin."),
    MOVE: N_("Choose a lit hex. Two equal units merge into the next rank."),
    BUY_SOLDIER: N_("Place the soldier at home, or straight onto a hex to conquer."),
    BUY_TOWER: N_("Place the tower. It guards its hex and those around it."),
    UPGRADE: N_("Choose the unit to upgrade."),
}


class PlayerInput:
    def __init__(self, view: View, rules: Basics) -> None:
        self._view = view
        self.selection = Selection(view.setup, rules)
        self.adviser = Adviser(view)
        self.cursor = controls.Cursor()
        self.pointed = NOBODY  # under the mouse or the cursor
        self.is_guided = False  # a lesson says what to do, so there are no hints and no general advice
        self.warning = ""  # it replaces the general advice
        self._defence_on = self._peeking = self._resigning = False
        self._turn: object = None

    @property
    def all_defence(self) -> bool:
        return self._defence_on or self._peeking

    def follow(self, state: BoardState) -> bool:
        """Takes in the latest position, and returns whether a person is to move."""
        self.selection.state = state
        active = self._view.viewing.live and not state.over and state.agent in self._view.setup.humans
        if self._turn != (state.shape, state.turn, state.seat):
            self._turn = (state.shape, state.turn, state.seat)
            self.selection.put_down()
            self.selection.anchor, self.selection.orders, self._resigning = NOBODY, [], False
            if active:
                if self.selection.next_region() == NOBODY:
                    mine = state.frame["owner"] == state.seat
                    self.selection.anchor = int((state.frame["size"] * mine).argmax())
                self.cursor.put(state.shape, self.selection.anchor)
        return active

    def next_order(self) -> Order | None:
        orders = self.selection.orders
        if orders and self.adviser.suggests(orders[0]):
            self.adviser.forget()
            return Order(records.HINTED)
        return orders.pop(0) if orders else None

    def interact(self, canvas: Canvas, gui: Gui, state: BoardState) -> None:
        active, selection, layout = self.follow(state), self.selection, hud.HudLayout(canvas)
        input, before = gui.input, (selection.complaint, selection.action, selection.unit)
        gui.navigable = False
        self.adviser.follow(state)
        clicked = self._point(canvas.part(layout.sea), gui, active)
        self._handle_shop(canvas, gui, layout, active)
        self._handle_buttons(canvas, gui, layout, active)
        if not active:
            return
        entered = not input.keys.pressed.isdisjoint(actions.CONFIRM.keys)  # not A, which may be rebound
        if clicked or entered or input.pressed(controls.SELECT):
            selection.choose(self.pointed)
        if cancelled := input.pressed(controls.CANCEL):
            selection.put_down()
        if input.pressed(controls.NEXT) and selection.next_region() != NOBODY:
            self.cursor.put(state.shape, selection.anchor)
        if (
            clicked
            or cancelled
            or selection.orders
            or before != (selection.complaint, selection.action, selection.unit)
        ):
            self._resigning = False
            if selection.complaint or selection.action:
                self._view.viewing.speaker.play(sound.REFUSE if selection.complaint else pieces.PICK_UP)
        hud.draw_caption(canvas, layout, *self._prompt(input))

    def _point(self, sea: Canvas, gui: Gui, active: bool) -> bool:
        """Follows the mouse or the cursor, and says whether there was a click on the board or the sea."""
        input, shape = gui.input, self.selection.state.shape
        self._peeking = bool(input.pad().right_stick)
        if input.device != "mouse":
            if active:
                self.cursor.steer(shape, input, self._view.time)
                # Pressing the stick resigns, so moving it cancels a press that may have been an accident.
                self._resigning &= self.pointed == self.cursor.at
            self.pointed = self.cursor.at if active else NOBODY
            return False
        pointer = input.pointer(sea)
        over_board = sea.rect.collidepoint(pointer)
        self.pointed = shape.hex_at(self._view.camera.to_world(pointer)) if over_board else NOBODY
        if active and self.pointed != NOBODY:
            self.cursor.put(shape, self.pointed)
        return over_board and input.pressed(actions.CLICK) and not gui.has_mouse

    def _handle_shop(self, canvas: Canvas, gui: Gui, layout: hud.HudLayout, active: bool) -> None:
        selection = self.selection
        team = selection.state.agent if active else self._view.setup.humans[0]
        for row, (action, shortcut) in enumerate(buttons.SHOP.items()):
            area, offer = layout.shop_row(row), selection.offer(action, self.pointed)
            if buttons.purchase(canvas, gui, area, shortcut, offer, team, active, selection.action == action):
                selection.shop(action)

    def _handle_buttons(self, canvas: Canvas, gui: Gui, layout: hud.HudLayout, active: bool) -> None:
        selection, button = self.selection, functools.partial(buttons.command, canvas, gui)
        undo, defence, hint, resign = layout.small_buttons
        if button(undo, controls.UNDO, active and bool(selection.state.frame["undoable"]), None):
            selection.give(Order(records.UNDO))
        if button(defence, controls.DEFENCE, True, theme.ACCENT if self.all_defence else None):
            self._defence_on = not self._defence_on
        colour, label = (theme.BAD, tr("Sure?")) if self._resigning else (None, "")
        if button(resign, controls.RESIGN, active, colour, label):
            if self._resigning:
                selection.give(Order(records.RESIGN))
            self._resigning = not self._resigning
        if button(layout.end_turn, controls.END_TURN, active, self._view.accent):
            selection.give(Order(records.END_TURN))
        colour, label = (art.GOLD, tr("Do it")) if self.adviser.orders else (None, "")
        putting_down = selection.action != IDLE and gui.input.pressed(controls.CANCEL)
        if button(hint, controls.HINT, active and not self.is_guided, colour, label) and not putting_down:
            self._use_hint()

    def _use_hint(self) -> None:
        self._resigning = False
        self.selection.give(*self.adviser.orders)
        if not self.adviser.words:
            self.adviser.ask(self.selection.state)

    def blocked(self, state: BoardState) -> set[int]:
        """Finds the hexes within reach that are too strong for the selected unit."""
        if self.selection.action not in (MOVE, BUY_SOLDIER):
            return set()
        region = state.hexes_of(self.selection.region)
        return grid.touching(state.shape.neighbours, region) - set(
            self.selection.targets(self.selection.action)
        )

    def _prompt(self, input: Input) -> tuple[str, theme.Colour]:
        selection = self.selection
        if self._resigning:
            return tr("Choose Resign again to give up the game."), theme.BAD
        if selection.complaint:
            return selection.complaint, theme.WARN
        if self.adviser.words:
            return translate(self.adviser.words), art.GOLD
        if selection.action == IDLE and selection.region_can_act() and (self.is_guided or self.warning):
            return self.warning, theme.WARN
        if selection.action != IDLE or selection.region_can_act():
            return tr(PROMPTS[selection.action]), theme.TEXT
        if selection.anything_left():
            key = controls.shortcut(input, controls.NEXT)
            return tr(
                "This region is done, but another can act. Choose it, or press {key}.", key=key
            ), theme.TEXT
        return tr("Nothing is left to do: end your turn."), theme.GOOD
