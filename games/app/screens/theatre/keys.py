"""The theatre's own keys, and the help that lists them."""

import pygame

from games.app.screens.game_help import INSPECT, GameHelp
from games.engine.game import Game
from games.engine.language import phrase
from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint
from games.ui.window import Window

PLAY_OR_PAUSE = Action("play_or_pause", phrase("Play or pause"), (pygame.KSCAN_SPACE,), pad=(actions.PAD_A,))
BACKWARDS = Action("backwards", phrase("Play backwards"), (pygame.KSCAN_R,), pad=(actions.PAD_X,))
STEP_BACK = Action("step_back", phrase("Step back"), (pygame.KSCAN_COMMA,), pad=(actions.PAD_LEFT_BUMPER,))
STEP_ON = Action("step_on", phrase("Single step"), pad=(actions.PAD_RIGHT_BUMPER,))
SLOWER = Action("pad_slower", phrase("Slower"), pad=(actions.PAD_LEFT_TRIGGER,))
FASTER = Action("pad_faster", phrase("Faster"), pad=(actions.PAD_RIGHT_TRIGGER,))
START = Action("start", phrase("To the start"), (pygame.KSCAN_HOME,))
END = Action("end", phrase("To the end"), (pygame.KSCAN_END,))
PREVIOUS_MARK = Action(
    "previous_mark", phrase("Previous mark"), actions.MENU_UP.keys, pad=actions.MENU_UP.pad
)
NEXT_MARK = Action("next_mark", phrase("Next mark"), actions.MENU_DOWN.keys, pad=actions.MENU_DOWN.pad)
TAKE_OVER = Action("take_over", phrase("Take over from here"), (pygame.KSCAN_T,), pad=(actions.PAD_Y,))
EXPORT = Action("export", phrase("Export"), (pygame.KSCAN_X,), pad=(pygame.CONTROLLER_BUTTON_LEFTSTICK,))
KEEP = Action("keep", phrase("Keep, whatever the disk budget"), (pygame.KSCAN_K,))
RENAME = Action("rename", phrase("Rename"), (pygame.KSCAN_F2,))
COMPARE = Action("compare", phrase("Pick for side by side"), (pygame.KSCAN_C,))
DELETE = Action("delete", phrase("Delete"), (pygame.KSCAN_DELETE,))


class ReplayHelp(GameHelp):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window, game)
        self.hints = [
            Hint(phrase("Play or pause; play backwards"), (PLAY_OR_PAUSE, BACKWARDS), "A; X"),
            Hint(phrase("Step back and on"), (STEP_BACK, actions.STEP), phrase("Bumpers")),
            Hint(phrase("Slower and faster"), (actions.SLOWER, actions.FASTER), phrase("Triggers")),
            Hint(
                phrase("Skip five seconds"),
                (actions.MENU_LEFT, actions.MENU_RIGHT),
                phrase("D-pad left and right"),
            ),
            Hint(phrase("Previous and next mark"), (PREVIOUS_MARK, NEXT_MARK), phrase("D-pad up and down")),
            Hint(phrase("To the start; to the end"), (START, END)),
            Hint(phrase("Take over from here"), (TAKE_OVER,), "Y"),
            Hint(phrase("Export; keep"), (EXPORT, KEEP), phrase("Press the left stick")),
            INSPECT,
        ]
