"""Hexwar's keys and gamepad buttons, and the cursor that replaces the mouse."""

import pygame

from ai.messages import N_
from games.hexwar.records import NOBODY
from games.hexwar.view.board_state import BoardShape
from games.ui import actions
from games.ui.actions import Action
from games.ui.input import Input
from games.ui.view import Hint

SOLDIER = Action("hexwar.soldier", N_("Buy a soldier"), (pygame.KSCAN_1,), pad=(actions.PAD_X,))
TOWER = Action("hexwar.tower", N_("Buy a tower"), (pygame.KSCAN_2,), pad=(actions.PAD_Y,))
UPGRADE = Action("hexwar.upgrade", N_("Upgrade a unit"), (pygame.KSCAN_3,), pad=(actions.PAD_RIGHT_BUMPER,))
CANCEL = Action("hexwar.cancel", N_("Put down"), (pygame.KSCAN_Q,), pygame.BUTTON_RIGHT, (actions.PAD_B,))
NEXT = Action("hexwar.next", N_("Next region"), (pygame.KSCAN_N,), pad=(actions.PAD_LEFT_TRIGGER,))
UNDO = Action("hexwar.undo", N_("Undo"), (pygame.KSCAN_U,), pad=(actions.PAD_LEFT_BUMPER,))
END_TURN = Action("hexwar.end_turn", N_("End turn"), (pygame.KSCAN_E,), pad=(actions.PAD_RIGHT_TRIGGER,))
DEFENCE = Action("hexwar.defence", N_("Show defence"), (pygame.KSCAN_F,))
RESIGN = Action("hexwar.resign", N_("Resign"), (pygame.KSCAN_R,), pad=(actions.PAD_L3,))
# A gamepad has no button left, so B puts down a held piece, and otherwise asks for a hint.
HINT = Action("hexwar.hint", N_("Hint"), (pygame.KSCAN_H,), pad=(actions.PAD_B,))
SELECT = Action("hexwar.select", N_("Pick up or place"), (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
ACTIONS = (SELECT, SOLDIER, TOWER, UPGRADE, CANCEL, NEXT, UNDO, END_TURN, DEFENCE, HINT, RESIGN)

WIDGETS = {  # the panel's buttons
    SOLDIER: N_("Soldier"),
    TOWER: N_("Tower"),
    UPGRADE: N_("Upgrade"),
    UNDO: N_("Undo"),
    DEFENCE: N_("Defence"),
    HINT: N_("Hint"),
    RESIGN: N_("Resign"),
    END_TURN: N_("End turn"),
}
HINTS = (
    Hint(N_("Choose a region, pick up a unit, place it"), (N_("Click"), SELECT)),
    Hint(N_("Move the cursor"), (N_("Arrows"),), N_("Stick")),
    Hint(N_("Buy a soldier, buy a tower, upgrade"), (SOLDIER, TOWER, UPGRADE)),
    Hint(N_("Put down what you hold"), (N_("Right click"), CANCEL)),
    Hint(N_("Go to the next region that can act"), (NEXT,)),
    Hint(N_("Show every hex's defence"), (DEFENCE,), N_("Right stick")),
    Hint(N_("Ask for a hint; again to follow it"), (HINT,)),
    Hint(N_("Undo, end the turn"), (UNDO, END_TURN)),
    Hint(N_("Resign (twice)"), (RESIGN,)),
)

FIRST_REPEAT, REPEAT = 0.35, 0.11  # seconds for which a direction is held before the cursor moves again
_STEPS = {
    (0, -1): (actions.MENU_UP, actions.UP),
    (0, 1): (actions.MENU_DOWN, actions.DOWN),
    (-1, 0): (actions.MENU_LEFT, actions.LEFT),
    (1, 0): (actions.MENU_RIGHT, actions.RIGHT),
}


def shortcut(input: Input, action: Action) -> str:
    """Names the action's control on the device in use. A gamepad shows the defence with its right stick."""
    return "RS" if action == DEFENCE and input.device == "pad" else input.control_name(action)


class Cursor:
    """Left and right run along a row, across any water. Up and down keep to a column, as in a text editor."""

    def __init__(self) -> None:
        self.at = NOBODY
        self._column = 0.0
        self._repeat_at = 0.0

    def put(self, shape: BoardShape, at: int) -> None:
        self.at, self._column = at, shape.centres[at].x

    def steer(self, shape: BoardShape, input: Input, time: float) -> None:
        for (across, down), keys in _STEPS.items():
            fresh = any(map(input.pressed, keys))
            if fresh or (time >= self._repeat_at and any(map(input.held, keys))):
                self._repeat_at = time + (FIRST_REPEAT if fresh else REPEAT)
                self._step(shape, across, down)

    def _step(self, shape: BoardShape, across: int, down: int) -> None:
        here = shape.centres[self.at]
        row = [at for at, (_, r) in enumerate(shape.cells) if r == shape.cells[self.at][1] + down]
        if across:
            ahead = [at for at in row if (shape.centres[at].x - here.x) * across > 0]
            self.put(shape, min(ahead, key=lambda at: abs(shape.centres[at].x - here.x), default=self.at))
        else:
            self.at = min(row, key=lambda at: abs(shape.centres[at].x - self._column), default=self.at)
