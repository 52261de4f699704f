"""The director's keys and buttons, and the help that lists them."""

import pygame

from ai.messages import N_
from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint

ALARM = Action("evacuation.alarm", N_("Sound the alarm"), (pygame.KSCAN_R,), pad=(actions.PAD_Y,))
HOLD = Action("evacuation.hold", N_("Hold the alarm"), (pygame.KSCAN_G,), pad=(actions.PAD_B,))
INSPECT = Action("evacuation.inspect", N_("Inspect a person"), (pygame.KSCAN_1,))
DOOR = Action("evacuation.door", N_("Close or open a door"), (pygame.KSCAN_2,))
CRATE = Action("evacuation.crate", N_("Drop or lift a crate"), (pygame.KSCAN_3,))
FIRE = Action("evacuation.fire", N_("Start a fire"), (pygame.KSCAN_4,))
USE = Action("evacuation.use", N_("Use the tool"), (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
HEAT = Action("evacuation.heat", N_("Heat map"), (pygame.KSCAN_H,))
TRAILS = Action("evacuation.trails", N_("Trails"), (pygame.KSCAN_J,))
ZOOM_OUT = Action("evacuation.zoom_out", N_("Zoom out"), (pygame.KSCAN_Q,), pad=(actions.PAD_LEFT_TRIGGER,))
ZOOM_IN = Action("evacuation.zoom_in", N_("Zoom in"), (pygame.KSCAN_E,), pad=(actions.PAD_RIGHT_TRIGGER,))
REBINDABLE = (ALARM, HOLD, INSPECT, DOOR, CRATE, FIRE, USE, HEAT, TRAILS, ZOOM_OUT, ZOOM_IN)

PREVIOUS_TOOL = Action("evacuation.previous_tool", N_("Previous tool"), pad=(actions.PAD_LEFT_BUMPER,))
NEXT_TOOL = Action("evacuation.next_tool", N_("Next tool"), pad=(actions.PAD_RIGHT_BUMPER,))
NEXT_VIEW = Action("evacuation.next_view", N_("Next view"), pad=(actions.PAD_X,))
PAN = Action("evacuation.pan", N_("Move the camera"), mouse=pygame.BUTTON_RIGHT)

HINTS = (
    Hint(N_("Sound the alarm; hold it"), (ALARM, HOLD), "Y; B"),
    Hint(N_("Pick a tool: inspect, door, crate, flames"), (INSPECT, DOOR, CRATE, FIRE), N_("Bumpers")),
    Hint(
        N_("Point"),
        (N_("Mouse"), actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT),
        N_("Left stick"),
    ),
    Hint(N_("Use the tool"), (N_("Left click"), USE), "A"),
    Hint(N_("Heat map; trails"), (HEAT, TRAILS), "X"),
    Hint(N_("Zoom"), (N_("Wheel"), ZOOM_OUT, ZOOM_IN), N_("Triggers")),
    Hint(N_("Move the camera"), (N_("Right drag"), N_("Arrows")), N_("Right stick")),
)
