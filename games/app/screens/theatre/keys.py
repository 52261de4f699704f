"""The theatre's own keys, and the help that lists them."""

import pygame

from games.app.screens.game_help import INSPECT, GameHelp
from games.engine.game import Game
from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint
from games.ui.window import Window

PLAY_OR_PAUSE = Action("play_or_pause", "Play or pause", (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
BACKWARDS = Action("backwards", "Play backwards", (pygame.KSCAN_R,), pad=(actions.PAD_X,))
STEP_BACK = Action("step_back", "Step back", (pygame.KSCAN_COMMA,), pad=(actions.PAD_LEFT_BUMPER,))
STEP_ON = Action("step_on", "Single step", pad=(actions.PAD_RIGHT_BUMPER,))
SLOWER = Action("pad_slower", "Slower", pad=(actions.PAD_LEFT_TRIGGER,))
FASTER = Action("pad_faster", "Faster", pad=(actions.PAD_RIGHT_TRIGGER,))
START = Action("start", "To the start", (pygame.KSCAN_HOME,))
END = Action("end", "To the end", (pygame.KSCAN_END,))
PREVIOUS_MARK = Action("previous_mark", "Previous mark", actions.MENU_UP.keys, pad=actions.MENU_UP.pad)
NEXT_MARK = Action("next_mark", "Next mark", actions.MENU_DOWN.keys, pad=actions.MENU_DOWN.pad)
TAKE_OVER = Action("take_over", "Take over from here", (pygame.KSCAN_T,), pad=(actions.PAD_Y,))
EXPORT = Action("export", "Export", (pygame.KSCAN_X,), pad=(pygame.CONTROLLER_BUTTON_LEFTSTICK,))
KEEP = Action("keep", "Keep, whatever the disk budget", (pygame.KSCAN_K,))
RENAME = Action("rename", "Rename", (pygame.KSCAN_F2,))
COMPARE = Action("compare", "Pick for side by side", (pygame.KSCAN_C,))
DELETE = Action("delete", "Delete", (pygame.KSCAN_DELETE,))


class ReplayHelp(GameHelp):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window, game)
        self.hints = [
            Hint("Play or pause; play backwards", (PLAY_OR_PAUSE, BACKWARDS), "A; X"),
            Hint("Step back and on", (STEP_BACK, actions.STEP), "Bumpers"),
            Hint("Slower and faster", (actions.SLOWER, actions.FASTER), "Triggers"),
            Hint("Skip five seconds", (actions.MENU_LEFT, actions.MENU_RIGHT), "D-pad left and right"),
            Hint("Previous and next mark", (PREVIOUS_MARK, NEXT_MARK), "D-pad up and down"),
            Hint("To the start; to the end", (START, END)),
            Hint("Take over from here", (TAKE_OVER,), "Y"),
            Hint("Export; keep", (EXPORT, KEEP), "Press the left stick"),
            INSPECT,
        ]
