"""The keys for watching a replay, and the help that lists them."""

import pygame

from ai.messages import N_
from games.app.screens.common.game_help import INSPECT, GameHelp
from games.engine.game import Game
from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint
from games.ui.window import Window

PLAY_OR_PAUSE = Action("play_or_pause", N_("Play or pause"), (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
BACKWARDS = Action("backwards", N_("Play backwards"), (pygame.KSCAN_R,), pad=(actions.PAD_X,))
STEP_BACK = Action("step_back", N_("Step back"), (pygame.KSCAN_COMMA,), pad=(actions.PAD_LEFT_BUMPER,))
STEP_ON = Action("step_on", N_("Single step"), pad=(actions.PAD_RIGHT_BUMPER,))
SLOWER = Action("pad_slower", N_("Slower"), pad=(actions.PAD_LEFT_TRIGGER,))
FASTER = Action("pad_faster", N_("Faster"), pad=(actions.PAD_RIGHT_TRIGGER,))
START = Action("start", N_("To the start"), (pygame.KSCAN_HOME,))
END = Action("end", N_("To the end"), (pygame.KSCAN_END,))
PREVIOUS_MARK = Action("previous_mark", N_("Previous mark"), actions.MENU_UP.keys, pad=actions.MENU_UP.pad)
NEXT_MARK = Action("next_mark", N_("Next mark"), actions.MENU_DOWN.keys, pad=actions.MENU_DOWN.pad)
TAKE_OVER = Action("take_over", N_("Take over from here"), (pygame.KSCAN_T,), pad=(actions.PAD_Y,))
EXPORT = Action("export", N_("Export"), (pygame.KSCAN_X,), pad=(pygame.CONTROLLER_BUTTON_LEFTSTICK,))
KEEP = Action("keep", N_("Keep, whatever the disk budget"), (pygame.KSCAN_K,))
RENAME = Action("rename", N_("Rename"), (pygame.KSCAN_F2,))
COMPARE = Action("compare", N_("Pick for side by side"), (pygame.KSCAN_C,))
DELETE = Action("delete", N_("Delete"), (pygame.KSCAN_DELETE,))


class ReplayHelp(GameHelp):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window, game)
        self.hints = [
            Hint(N_("Play or pause; play backwards"), (PLAY_OR_PAUSE, BACKWARDS), "A; X"),
            Hint(N_("Step back and on"), (STEP_BACK, actions.STEP), N_("Bumpers")),
            Hint(N_("Slower and faster"), (actions.SLOWER, actions.FASTER), N_("Triggers")),
            Hint(
                N_("Skip five seconds"), (actions.MENU_LEFT, actions.MENU_RIGHT), N_("D-pad left and right")
            ),
            Hint(N_("Previous and next mark"), (PREVIOUS_MARK, NEXT_MARK), N_("D-pad up and down")),
            Hint(N_("To the start; to the end"), (START, END)),
            Hint(N_("Take over from here"), (TAKE_OVER,), "Y"),
            Hint(N_("Export; keep"), (EXPORT, KEEP), N_("Press the left stick")),
            INSPECT,
        ]
