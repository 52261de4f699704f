"""A person's side of the table: it turns their clicks, keys and buttons into the work of their hand."""

import functools

from ai.messages import N_
from games.engine.language import tr, translate
from games.hexwar import grid, records
from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, IDLE, MOVE, NOBODY, UPGRADE, Order
from games.hexwar.rules import Basics
from games.hexwar.view import art, buttons, controls, hud, pieces
from games.hexwar.view.advice import Adviser
from games.hexwar.view.picture import Picture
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
        self.hand = Selection(view.setup, rules)
        self.adviser = Adviser(view)
        self.cursor = controls.Cursor()
        self.pointed = NOBODY  # under the mouse or the cursor
        self.offers_hints = True
        self._defence_on = self._peeking = self._resigning = False
        self._turn: object = None

    @property
    def all_defence(self) -> bool:
        return self._defence_on or self._peeking

    def follow(self, picture: Picture) -> bool:
        """Takes in the latest position. True if a person is to move in it."""
        self.hand.picture = picture
        active = self._view.viewing.live and not picture.over and picture.agent in self._view.setup.humans
        if self._turn != (picture.chart, picture.turn, picture.seat):
            self._turn = (picture.chart, picture.turn, picture.seat)
            self.hand.put_down()
            self.hand.anchor, self.hand.orders, self._resigning = NOBODY, [], False
            if active:
                if self.hand.next_region() == NOBODY:
                    mine = picture.frame["owner"] == picture.seat
                    self.hand.anchor = int((picture.frame["size"] * mine).argmax())
                self.cursor.put(picture.chart, self.hand.anchor)
        return active

    def interact(self, canvas: Canvas, gui: Gui, picture: Picture) -> None:
        active, hand, layout = self.follow(picture), self.hand, hud.HudLayout(canvas)
        input, before = gui.input, (hand.complaint, hand.action, hand.unit)
        gui.navigable = False
        self.adviser.follow(picture)
        clicked = self._point(canvas.part(layout.sea), gui, active)
        self._work_shop(canvas, gui, layout, active)
        self._work_buttons(canvas, gui, layout, active)
        if not active:
            return
        if clicked or input.pressed(actions.CONFIRM) or input.pressed(controls.SELECT):
            hand.choose(self.pointed)
        if cancelled := input.pressed(controls.CANCEL):
            hand.put_down()
        if input.pressed(controls.NEXT) and hand.next_region() != NOBODY:
            self.cursor.put(picture.chart, hand.anchor)
        if clicked or cancelled or hand.orders or before != (hand.complaint, hand.action, hand.unit):
            self._resigning = False
            if hand.complaint or hand.action:
                self._view.viewing.speaker.play(sound.REFUSE if hand.complaint else pieces.PICK_UP)
        hud.draw_caption(canvas, layout, *self._prompt(input))

    def _point(self, sea: Canvas, gui: Gui, active: bool) -> bool:
        """Follows the mouse or the cursor, and says whether there was a click on the board or the sea."""
        input, chart = gui.input, self.hand.picture.chart
        self._peeking = bool(input.pad().right_stick)
        if input.device != "mouse":
            if active:
                self.cursor.steer(chart, input, self._view.time)
                # The stick that steers also resigns, so a slip of the thumb must not wait for another.
                self._resigning &= self.pointed == self.cursor.at
            self.pointed = self.cursor.at if active else NOBODY
            return False
        pointer = input.pointer(sea)
        over_board = sea.rect.collidepoint(pointer)
        self.pointed = chart.hex_at(self._view.camera.to_world(pointer)) if over_board else NOBODY
        if active and self.pointed != NOBODY:
            self.cursor.put(chart, self.pointed)
        return over_board and input.pressed(actions.CLICK) and not gui.has_mouse

    def _work_shop(self, canvas: Canvas, gui: Gui, layout: hud.HudLayout, active: bool) -> None:
        hand = self.hand
        team = hand.picture.agent if active else self._view.setup.humans[0]
        for row, (action, shortcut) in enumerate(buttons.SHOP.items()):
            area, offer = layout.shop_row(row), hand.offer(action, self.pointed)
            if buttons.purchase(canvas, gui, area, shortcut, offer, team, active, hand.action == action):
                hand.shop(action)

    def _work_buttons(self, canvas: Canvas, gui: Gui, layout: hud.HudLayout, active: bool) -> None:
        hand, button = self.hand, functools.partial(buttons.command, canvas, gui)
        undo, defence, hint, resign = layout.small_buttons
        if button(undo, controls.UNDO, active and bool(hand.picture.frame["undoable"]), None):
            hand.give(Order(records.UNDO))
        if button(defence, controls.DEFENCE, True, theme.ACCENT if self.all_defence else None):
            self._defence_on = not self._defence_on
        colour, label = (theme.BAD, tr("Sure?")) if self._resigning else (None, "")
        if button(resign, controls.RESIGN, active, colour, label):
            if self._resigning:
                hand.give(Order(records.RESIGN))
            self._resigning = not self._resigning
        if button(layout.end_turn, controls.END_TURN, active, self._view.accent):
            hand.give(Order(records.END_TURN))
        colour, label = (art.GOLD, tr("Do it")) if self.adviser.orders else (None, "")
        putting_down = hand.action != IDLE and gui.input.pressed(controls.CANCEL)
        if button(hint, controls.HINT, active and self.offers_hints, colour, label) and not putting_down:
            self._consult()

    def _consult(self) -> None:
        self._resigning = False
        self.hand.give(*self.adviser.orders)
        if not self.adviser.words:
            self.adviser.ask(self.hand.picture)

    def blocked(self, picture: Picture) -> set[int]:
        """The hexes within reach that are too strong for the unit in hand."""
        if self.hand.action not in (MOVE, BUY_SOLDIER):
            return set()
        region = picture.hexes_of(self.hand.region)
        return grid.touching(picture.chart.neighbours, region) - set(self.hand.targets(self.hand.action))

    def _prompt(self, input: Input) -> tuple[str, theme.Colour]:
        hand = self.hand
        if self._resigning:
            return tr("Choose Resign again to give up the game."), theme.BAD
        if hand.complaint:
            return hand.complaint, theme.WARN
        if self.adviser.words:
            return translate(self.adviser.words), art.GOLD
        if hand.action != IDLE or hand.region_can_act():
            return tr(PROMPTS[hand.action]), theme.TEXT
        if hand.anything_left():
            key = controls.shortcut(input, controls.NEXT)
            return tr(
                "This region is done, but another can act. Choose it, or press {key}.", key=key
            ), theme.TEXT
        return tr("Nothing is left to do: end your turn."), theme.GOOD
