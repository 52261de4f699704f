"""The director's keys and buttons, and the help that lists them."""

import pygame

from games.engine.language import phrase
from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint

ALARM = Action("evacuation.alarm", phrase("Sound the alarm"), (pygame.KSCAN_R,), pad=(actions.PAD_Y,))
HOLD = Action("evacuation.hold", phrase("Hold the alarm"), (pygame.KSCAN_G,), pad=(actions.PAD_B,))
INSPECT = Action("evacuation.inspect", phrase("Inspect a person"), (pygame.KSCAN_1,))
DOOR = Action("evacuation.door", phrase("Close or open a door"), (pygame.KSCAN_2,))
CRATE = Action("evacuation.crate", phrase("Drop or lift a crate"), (pygame.KSCAN_3,))
FIRE = Action("evacuation.fire", phrase("Start a fire"), (pygame.KSCAN_4,))
USE = Action("evacuation.use", phrase("Use the tool"), (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
HEAT = Action("evacuation.heat", phrase("Heat map"), (pygame.KSCAN_H,))
TRAILS = Action("evacuation.trails", phrase("Trails"), (pygame.KSCAN_J,))
ZOOM_OUT = Action(
    "evacuation.zoom_out", phrase("Zoom out"), (pygame.KSCAN_Q,), pad=(actions.PAD_LEFT_TRIGGER,)
)
ZOOM_IN = Action("evacuation.zoom_in", phrase("Zoom in"), (pygame.KSCAN_E,), pad=(actions.PAD_RIGHT_TRIGGER,))
REBINDABLE = (ALARM, HOLD, INSPECT, DOOR, CRATE, FIRE, USE, HEAT, TRAILS, ZOOM_OUT, ZOOM_IN)

PREVIOUS_TOOL = Action("evacuation.previous_tool", phrase("Previous tool"), pad=(actions.PAD_LEFT_BUMPER,))
NEXT_TOOL = Action("evacuation.next_tool", phrase("Next tool"), pad=(actions.PAD_RIGHT_BUMPER,))
NEXT_VIEW = Action("evacuation.next_view", phrase("Next view"), pad=(actions.PAD_X,))
PAN = Action("evacuation.pan", phrase("Move the camera"), mouse=pygame.BUTTON_RIGHT)

HINTS = (
    Hint(phrase("Sound the alarm; hold it"), (ALARM, HOLD), "Y; B"),
    Hint(
        phrase("Pick a tool: inspect, door, crate, flames"), (INSPECT, DOOR, CRATE, FIRE), phrase("Bumpers")
    ),
    Hint(
        phrase("Point"),
        (phrase("Mouse"), actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT),
        phrase("Left stick"),
    ),
    Hint(phrase("Use the tool"), (phrase("Left click"), USE), "A"),
    Hint(phrase("Heat map; trails"), (HEAT, TRAILS), "X"),
    Hint(phrase("Zoom"), (phrase("Wheel"), ZOOM_OUT, ZOOM_IN), phrase("Triggers")),
    Hint(phrase("Move the camera"), (phrase("Right drag"), phrase("Arrows")), phrase("Right stick")),
)
