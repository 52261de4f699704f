"""Turns keys, mouse and sticks into a tank's raw controls."""

from dataclasses import dataclass, field

import pygame
from pygame import Vector2

from ai.messages import N_
from games.engine.controllers import Command
from games.engine.frame import Frame
from games.engine.setup import Setup
from games.tanks.records import FULL, RANGE_STEPS
from games.tanks.rules import TICK
from games.ui import actions
from games.ui.actions import Action
from games.ui.input import Input

SECOND_UP = Action("tanks.second_up", N_("Player 2 forward"), (pygame.KSCAN_UP,))
SECOND_DOWN = Action("tanks.second_down", N_("Player 2 reverse"), (pygame.KSCAN_DOWN,))
SECOND_LEFT = Action("tanks.second_left", N_("Player 2 left"), (pygame.KSCAN_LEFT,))
SECOND_RIGHT = Action("tanks.second_right", N_("Player 2 right"), (pygame.KSCAN_RIGHT,))
SECOND_FIRE = Action("tanks.second_fire", N_("Player 2 fire"), (pygame.KSCAN_RETURN, pygame.KSCAN_RCTRL))
SECOND_PLAYER = (SECOND_UP, SECOND_DOWN, SECOND_LEFT, SECOND_RIGHT, SECOND_FIRE)

_KEYS = ((actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT, actions.PRIMARY), SECOND_PLAYER)


@dataclass
class Pilot:
    """One person's controls. The first has the mouse. Without a mouse or a stick, the turret aims itself."""

    setup: Setup
    agent: int
    keys: Vector2 = field(default_factory=Vector2)
    stick: Vector2 = field(default_factory=Vector2)
    target: Vector2 | None = None  # where the shell should burst
    fire: bool = False
    aims_with_mouse: bool = False

    def read(self, input: Input, mouse: Vector2 | None, frame: Frame) -> None:
        """`mouse` is the pointer in the arena, or None while it is over something else."""
        people = self.setup.humans
        number = people.index(self.agent)
        # With fewer gamepads than people, the last people get them and the first keep the keyboard.
        pad_number = number - max(len(people) - len(input.pads), 0)
        pad = input.pad(pad_number if pad_number >= 0 else len(input.pads))
        self.stick = pad.left_stick
        # A tap counts even if no tick falls in its frame.
        self.fire |= pad.holds(input.buttons_of(actions.PRIMARY))
        if number < len(_KEYS):
            *moves, trigger = _KEYS[number]
            self.keys = input.direction(*moves)
            on_a_button = number == 0 and mouse is None and input.held(actions.CLICK)
            self.fire |= input.held(trigger, pads=False) and not on_a_button

        if number == 0 and mouse is not None and input.mouse_movement:
            self.aims_with_mouse = True
        elif pad.left_stick or pad.right_stick:
            self.aims_with_mouse = False
        position, enemy = self._position(frame), self._nearest_enemy(frame)
        if pad.right_stick:
            self.target = position + pad.right_stick.normalize() * max(position.distance_to(enemy), 1)
        elif not self.aims_with_mouse:
            self.target = enemy
        elif mouse is not None:
            self.target = mouse

    def command(self, frame: Frame) -> Command:
        rules = self.setup.rules
        throttle, steer = -self.keys.y, self.keys.x
        if self.stick:  # a stick says where to go
            error = _turn(float(frame["heading"][self.agent]), self.stick)
            throttle = self.stick.length() * max(1 - abs(error) / 120, 0)
            steer = error / (3 * rules["turn_rate"] * TICK)
        reach = Vector2() if self.target is None else self.target - self._position(frame)
        turret = (
            _turn(float(frame["turret"][self.agent]), reach) / (rules["turret_rate"] * TICK) if reach else 0
        )
        fire, self.fire = self.fire, False
        controls = [round(FULL * min(max(value, -1), 1)) for value in (throttle, steer, turret)]
        return (*controls, round(min(reach.length(), rules["max_range"]) * RANGE_STEPS), int(fire))

    def _position(self, frame: Frame) -> Vector2:
        return Vector2(frame["position"][self.agent].tolist())

    def _nearest_enemy(self, frame: Frame) -> Vector2:
        team, position = self.setup.agents[self.agent].team, self._position(frame)
        enemies = [
            Vector2(frame["position"][i].tolist())
            for i, agent in enumerate(self.setup.agents)
            if agent.team != team and frame["health"][i] > 0
        ]
        return min(enemies, key=position.distance_to, default=position)


def _turn(angle: float, towards: Vector2) -> float:
    return (towards.as_polar()[1] - angle + 180) % 360 - 180
