"""A person's side of the table: their buttons, their cursor, and the marks that show what they may do."""

import math

from pygame import FRect

from games.hexwar import grid, records
from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, IDLE, MOVE, NOBODY, PIECES, UPGRADE, Order
from games.hexwar.rules import Basics
from games.hexwar.view import art, controls, hud, island, stage
from games.hexwar.view.advice import Adviser
from games.hexwar.view.hand import Hand
from games.hexwar.view.picture import Picture
from games.ui import actions, sound, theme
from games.ui.actions import Action
from games.ui.canvas import Canvas
from games.ui.gui import Gui, Touch
from games.ui.view import View

SHOP = (
    (BUY_SOLDIER, "Soldier", controls.SOLDIER),
    (BUY_TOWER, "Tower", controls.TOWER),
    (UPGRADE, "Upgrade", controls.UPGRADE),
)
PROMPTS = {
    IDLE: "Pick up a bouncing unit, or spend the money of a region that shows a coin.",
    MOVE: "Choose a lit hex. Two equal units merge into the next rank.",
    BUY_SOLDIER: "Place the soldier at home, or straight onto a hex to conquer.",
    BUY_TOWER: "Place the tower. It guards its hex and those around it.",
    UPGRADE: "Choose the unit to upgrade.",
}


class Desk:
    def __init__(self, view: View, rules: Basics) -> None:
        self._view = view
        self._rules = rules
        self.hand = Hand(view.setup, rules)
        self.adviser = Adviser(view)
        self.cursor = controls.Cursor()
        self.pointed = NOBODY  # under the mouse or the cursor
        self.all_defence = False
        self.offers_hints = True
        self._resigning = False
        self._turn: object = None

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
        active, hand, layout = self.follow(picture), self.hand, hud.Layout(canvas)
        input, before = gui.input, (hand.complaint, hand.action, hand.unit)
        gui.navigable = False
        self.adviser.follow(picture)
        if input.device == "mouse":
            pointer = input.pointer(canvas)
            over_board = layout.sea.collidepoint(pointer)
            self.pointed = picture.chart.hex_at(self._view.camera.to_world(pointer)) if over_board else NOBODY
            if active and self.pointed != NOBODY:
                self.cursor.put(picture.chart, self.pointed)
            chosen = over_board and input.pressed(actions.CLICK) and not gui.has_mouse
        else:
            if active:
                self.cursor.steer(picture.chart, input, self._view.time)
            self.pointed = self.cursor.at if active else NOBODY
            chosen = False

        self._shop(canvas, gui, layout, active)
        self._buttons(canvas, gui, layout, active)
        if not active:
            return
        if chosen or input.pressed(actions.CONFIRM) or input.pressed(controls.SELECT):
            hand.choose(self.pointed)
        if input.pressed(controls.CANCEL):
            hand.put_down()
        if input.pressed(controls.NEXT) and hand.next_region() != NOBODY:
            self.cursor.put(picture.chart, hand.anchor)
        if (
            chosen
            or hand.orders
            or input.pressed(controls.CANCEL)
            or before != (hand.complaint, hand.action, hand.unit)
        ):
            self._resigning = False
            if hand.complaint or hand.action:
                self._view.viewing.speaker.play(sound.REFUSE if hand.complaint else stage.PICK_UP)
        self._draw_pointer(canvas.part(layout.sea), picture)
        self._draw_prompt(canvas, layout)

    def _shop(self, canvas: Canvas, gui: Gui, layout: hud.Layout, active: bool) -> None:
        hand = self.hand
        for row, (action, label, shortcut) in enumerate(SHOP):
            area, offer = layout.shop_row(row), hand.offer(action, self.pointed)
            touch = gui.area(canvas, area, label) if active else Touch()
            gui.plate(canvas, area, touch if offer.possible else Touch())
            if hand.action == action:
                canvas.panel(area, theme.blend(theme.RAISED, art.GOLD, 0.16), theme.GAP, art.GOLD, 2)
            team = hand.picture.agent if active else self._view.setup.humans[0]
            opacity, ink = (1.0, theme.TEXT) if offer.possible else (0.4, theme.MUTED)
            canvas.sprite(art.piece(offer.piece, team), (area.x + 26, area.centery + 2), 25, 0, opacity)
            title = f"To {PIECES[offer.piece]}" if action == UPGRADE else label
            name = canvas.text(title, (area.x + 52, area.y + 15), theme.BODY, ink, face="bold")
            _key_cap(canvas, gui, shortcut, (name.right + theme.GAP, name.centery), "midleft")
            canvas.sprite(art.COIN, (area.right - 18, area.y + 15), 8, 0, opacity)
            canvas.text(str(offer.cost), (area.right - 30, area.y + 15), theme.BODY, ink, "midright", "bold")
            note, colour = f"Upkeep +{offer.upkeep}" if offer.upkeep else "No upkeep", theme.MUTED
            if offer.possible:
                left = hand.picture.forecast(hand.region) - offer.cost - offer.upkeep
                note, colour = (
                    (f"Next turn: {left}", colour) if left >= 0 else ("Units would starve", theme.BAD)
                )
            canvas.text(note, (area.x + 52, area.y + 35), theme.SMALL, colour)
            if active and (touch.chosen or gui.input.pressed(shortcut)):
                hand.shop(action)

    def _buttons(self, canvas: Canvas, gui: Gui, layout: hud.Layout, active: bool) -> None:
        def button(
            area: FRect, shortcut: Action, key: str, label: str, enabled: bool, lit: theme.Colour | None
        ) -> bool:
            chosen = gui.button(canvas, area, label, lit, key, enabled=enabled)
            if enabled and area == layout.end_turn:
                _key_cap(canvas, gui, shortcut, (area.right - 12, area.centery), "midright")
            return chosen or (enabled and gui.input.pressed(shortcut))

        hand, (undo, defence, resign) = self.hand, layout.small_buttons()
        if button(undo, controls.UNDO, "Undo", "Undo", active and bool(hand.picture.frame["undoable"]), None):
            hand.give(Order(records.UNDO))
        if button(
            defence, controls.DEFENCE, "Defence", "Defence", True, theme.ACCENT if self.all_defence else None
        ):
            self.all_defence = not self.all_defence
        label, colour = ("Sure?", theme.BAD) if self._resigning else ("Resign", None)
        if button(resign, controls.RESIGN, "Resign", label, active, colour):
            if self._resigning:
                hand.give(Order(records.RESIGN))
            self._resigning = not self._resigning
        if button(layout.end_turn, controls.END_TURN, "End turn", "End turn", active, self._view.accent):
            hand.give(Order(records.END_TURN))
        label, colour = ("Do it", art.GOLD) if self.adviser.orders else ("Hint", None)
        putting_down = hand.action != IDLE and gui.input.pressed(controls.CANCEL)
        asked = button(layout.hint, controls.HINT, "Hint", label, active and self.offers_hints, colour)
        if asked and not putting_down:
            self._consult()

    def _consult(self) -> None:
        self._resigning = False
        self.hand.give(*self.adviser.orders)
        if not self.adviser.words:
            self.adviser.ask(self.hand.picture)

    def draw_marks(self, canvas: Canvas, picture: Picture) -> None:
        """Lights the legal hexes and dims the rest. It goes under the pieces."""
        if self.hand.action == IDLE:
            return
        camera, targets = self._view.camera, set(self.hand.targets(self.hand.action))
        pulse = 0.85 + 0.15 * math.sin(6 * self._view.time)
        for at, centre in enumerate(picture.chart.centres):
            spot = camera.to_screen(centre)
            if at in targets:
                colour = theme.WHITE if picture.holders[at] == picture.agent else art.GOLD
                canvas.sprite(island.hexagon(theme.fade(theme.WHITE, 0.2)), spot, camera.zoom)
                canvas.sprite(island.ring(colour, 0.76, 0.09), spot, camera.zoom, 0, pulse)
            elif at != self.hand.unit:
                canvas.sprite(island.hexagon(theme.fade(theme.INK, 0.42)), spot, camera.zoom)

    def blocked(self, picture: Picture) -> set[int]:
        """The hexes within reach that are too strong for the unit in hand."""
        if self.hand.action not in (MOVE, BUY_SOLDIER):
            return set()
        region = (picture.frame["region"] == self.hand.region).nonzero()[0]
        return grid.touching(picture.chart.neighbours, region) - set(self.hand.targets(self.hand.action))

    def _draw_pointer(self, canvas: Canvas, picture: Picture) -> None:
        if self.pointed == NOBODY:
            return
        camera, held = self._view.camera, self.hand.held_piece
        spot = camera.to_screen(picture.chart.centres[self.pointed])
        canvas.sprite(island.ring(theme.INK, 0.98, 0.24), spot, camera.zoom)
        canvas.sprite(island.ring(theme.WHITE, 0.98, 0.13), spot, camera.zoom)
        if held and self.pointed in self.hand.targets(self.hand.action):
            canvas.sprite(
                art.piece(held, picture.agent), spot - (0, 0.2 * camera.zoom), camera.zoom * 1.08, 0, 0.8
            )

    def _draw_prompt(self, canvas: Canvas, layout: hud.Layout) -> None:
        hand = self.hand
        if self._resigning:
            text, colour = "Choose Resign again to give up the game.", theme.BAD
        elif hand.complaint:
            text, colour = hand.complaint, theme.WARN
        elif self.adviser.words:
            text, colour = self.adviser.words, art.GOLD
        elif hand.anything_left():
            text, colour = PROMPTS[hand.action], theme.TEXT
        else:
            text, colour = "Nothing is left to do: end your turn.", theme.GOOD
        hud.draw_caption(canvas, layout, text, colour)


def _key_cap(canvas: Canvas, gui: Gui, action: Action, at: tuple[float, float], anchor: str) -> None:
    name = controls.PAD_NAMES[action] if gui.input.device == "pad" else gui.input.key_name(action)
    cap = FRect(0, 0, max(canvas.text_width(name, 12, "bold") + 10, 18), 18)
    setattr(cap, anchor, at)
    canvas.panel(cap, theme.PANEL, 4)
    canvas.text(name, cap.center, 12, theme.MUTED, "center", "bold")
