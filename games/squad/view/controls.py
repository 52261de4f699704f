"""Turns keys, mouse and sticks into the player's command."""

import pygame
from pygame import Vector2

from ai.messages import N_
from games.engine.controllers import Command
from games.engine.frame import Frame
from games.squad import records
from games.squad.records import FULL
from games.squad.rules import FRIENDS, PLAYER
from games.squad.view.visibility import is_spotted
from games.ui import actions
from games.ui.actions import Action
from games.ui.input import Input

STRIKE = Action(
    "squad.strike", N_("Strike"), (pygame.KSCAN_F,), pygame.BUTTON_RIGHT, (actions.PAD_LEFT_TRIGGER,)
)
USE = Action("squad.use", N_("Pick up, or revive"), (pygame.KSCAN_E,), pad=(actions.PAD_A,))
CALL = Action("squad.call", N_("Call for help"), (pygame.KSCAN_Q,), pad=(actions.PAD_B,))
CHEER = Action("squad.cheer", N_("Victory gesture"), (pygame.KSCAN_V,), pad=(actions.PAD_Y,))
GIVE_UP = Action("squad.give_up", N_("Give up, while down"), (pygame.KSCAN_G,), pad=(actions.PAD_X,))
SLOTS = (  # of a run: each takes a weapon, or chooses an upgrade while some are on offer
    Action("squad.slot_1", N_("Rifle"), (pygame.KSCAN_1,), pad=(actions.DPAD_LEFT,)),
    Action("squad.slot_2", N_("Shotgun"), (pygame.KSCAN_2,), pad=(actions.DPAD_UP,)),
    Action("squad.slot_3", N_("Railgun"), (pygame.KSCAN_3,), pad=(actions.DPAD_RIGHT,)),
)
NEXT_WEAPON = Action(
    "squad.next_weapon", N_("Next weapon"), (pygame.KSCAN_C,), pad=(actions.PAD_RIGHT_BUMPER,)
)
JOINT_MOVE = Action("squad.joint_move", N_("Joint move"), (pygame.KSCAN_R,), pad=(actions.PAD_LEFT_BUMPER,))

ASSIST = 12  # degrees within which a stick's aim snaps to an enemy
STICK_HOLDS = 90  # ticks for which the aim stays where a stick left it
HEAD = Vector2(0, -1.2)  # metres

_BUTTONS = {
    records.SHOOT: actions.PRIMARY,
    records.STRIKE: STRIKE,
    records.USE: USE,
    records.CALL: CALL,
    records.CHEER: CHEER,
    records.GIVE_UP: GIVE_UP,
    records.JOINT_MOVE: JOINT_MOVE,
    **dict(enumerate(SLOTS, start=records.SLOT_1)),
}


class Controls:
    """While neither the mouse nor the right stick aims it, the gun follows the nearest known enemy."""

    def __init__(self) -> None:
        self.mouse: Vector2 | None = None  # its place in the world, while the mouse aims
        self._move = Vector2()
        self._stick: Vector2 | None = None
        self._aiming = False  # with the right stick, just now
        self._resting_ticks = 0
        self._held: set[int] = set()
        self._tapped: set[int] = set()  # a tap counts even if no tick falls in its frame

    def read(self, input: Input, pointer: Vector2 | None) -> None:
        """`pointer` is the mouse's place in the world, or None while the mouse is over something else."""
        pushed = (pad for pad in input.pads.values() if pad.left_stick or pad.right_stick)
        pad = next(pushed, input.pad())
        self._aiming = bool(pad.right_stick)
        self._move = pad.left_stick or input.direction(actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT)
        self._held = {control for control, action in _BUTTONS.items() if input.held(action)}
        if pointer is None and input.held(actions.CLICK):
            self._held.discard(records.SHOOT)
        self._tapped |= {control for control in self._held if input.pressed(_BUTTONS[control])}
        if pad.left_stick or pad.right_stick:
            self.mouse, self._stick = None, pad.right_stick or self._stick
        elif pointer is not None and (
            self.mouse is not None or input.mouse_movement or input.pressed(actions.CLICK)
        ):
            self.mouse, self._stick = pointer, None

    def tap(self, control: int) -> None:
        self._tapped.add(control)

    def command(self, frame: Frame) -> Command:
        pressed, self._tapped = self._held | self._tapped, set()
        command = [int(control in pressed) for control in range(len(records.CONTROLS))]
        self._resting_ticks = 0 if self._aiming else self._resting_ticks + 1
        if self._resting_ticks > STICK_HOLDS:
            self._stick = None
        aim = self._aim(frame)
        aim = aim.normalize() if aim else aim
        command[records.MOVE_X], command[records.MOVE_Y] = (round(FULL * part) for part in self._move)
        command[records.AIM_X], command[records.AIM_Y] = (round(FULL * part) for part in aim)
        return command

    def _aim(self, frame: Frame) -> Vector2:
        places = [Vector2(place) for place in frame["position"].tolist()]
        others = range(len(FRIENDS), len(places))
        standing = [agent for agent in others if frame["energy"][agent] and is_spotted(frame, agent)]
        enemies = [places[agent] - places[PLAYER] for agent in standing]
        if self.mouse is not None:
            pointed = self.mouse - places[PLAYER]
            # A head is drawn above the place where its owner stands, and pointing at it should hit.
            return next((way for way in enemies if pointed.distance_to(way + HEAD) < HEAD.length()), pointed)
        if stick := self._stick:
            enemies = [way for way in enemies if abs((stick.angle_to(way) + 180) % 360 - 180) < ASSIST]
        return min(enemies, key=Vector2.length, default=self._stick or self._move)
