"""The director's keys and buttons, and the help that lists them."""

import pygame

from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint

ALARM = Action("evacuation.alarm", "Sound the alarm", (pygame.KSCAN_R,), pad=(actions.PAD_Y,))
HOLD = Action("evacuation.hold", "Hold the alarm", (pygame.KSCAN_G,), pad=(actions.PAD_B,))
INSPECT = Action("evacuation.inspect", "Inspect a person", (pygame.KSCAN_1,))
DOOR = Action("evacuation.door", "Close or open a door", (pygame.KSCAN_2,))
CRATE = Action("evacuation.crate", "Drop or lift a crate", (pygame.KSCAN_3,))
FIRE = Action("evacuation.fire", "Start a fire", (pygame.KSCAN_4,))
USE = Action("evacuation.use", "Use the tool", (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
HEAT = Action("evacuation.heat", "Heat map", (pygame.KSCAN_H,))
TRAILS = Action("evacuation.trails", "Trails", (pygame.KSCAN_J,))
ZOOM_OUT = Action("evacuation.zoom_out", "Zoom out", (pygame.KSCAN_Q,), pad=(actions.PAD_LEFT_TRIGGER,))
ZOOM_IN = Action("evacuation.zoom_in", "Zoom in", (pygame.KSCAN_E,), pad=(actions.PAD_RIGHT_TRIGGER,))
REBINDABLE = (ALARM, HOLD, INSPECT, DOOR, CRATE, FIRE, USE, HEAT, TRAILS, ZOOM_OUT, ZOOM_IN)

PREVIOUS_TOOL = Action("evacuation.previous_tool", "Previous tool", pad=(actions.PAD_LEFT_BUMPER,))
NEXT_TOOL = Action("evacuation.next_tool", "Next tool", pad=(actions.PAD_RIGHT_BUMPER,))
NEXT_VIEW = Action("evacuation.next_view", "Next view", pad=(actions.PAD_X,))
PAN = Action("evacuation.pan", "Move the camera", mouse=pygame.BUTTON_RIGHT)

HINTS = (
    Hint("Sound the alarm; hold it", (ALARM, HOLD), "Y; B"),
    Hint("Pick a tool: inspect, door, crate, fire", (INSPECT, DOOR, CRATE, FIRE), "Bumpers"),
    Hint("Point", ("Mouse", actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT), "Left stick"),
    Hint("Use the tool", ("Left click", USE), "A"),
    Hint("Heat map; trails", (HEAT, TRAILS), "X"),
    Hint("Zoom", ("Wheel", ZOOM_OUT, ZOOM_IN), "Triggers"),
    Hint("Move the camera", ("Right drag", "Arrows"), "Right stick"),
)
