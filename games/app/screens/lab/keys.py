"""The keys of side by side, beyond those that it shares with a replay, and the help that lists them."""

import pygame

from ai.messages import N_
from games.app.screens.common.game_help import INSPECT, GameHelp
from games.app.screens.lab.pane import LETTERS
from games.app.screens.playback.keys import END, PLAY_OR_PAUSE, START, STEP_BACK
from games.engine.game import Game
from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint
from games.ui.window import Window

DIFFERENCE = Action(
    "difference", N_("Go to the difference, and see why"), (pygame.KSCAN_F,), pad=(actions.PAD_X,)
)
NEXT_ROUND = Action("next_round", N_("Next round"), (pygame.KSCAN_N,), pad=(actions.PAD_Y,))
ROUND_START = Action("round_start", N_("To the start, then to the round before"), START.keys)
ENLARGE = Action(actions.INSPECT.name, N_("Enlarge this inspector"), actions.INSPECT.keys)
TIPS = {"Rewind": ROUND_START, "Step back": STEP_BACK} | {f"Enlarge {x}": ENLARGE for x in LETTERS}  # English


class SideBySideHelp(GameHelp):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window, game)
        self.hints = [
            Hint(N_("Go to the difference; to the next one"), (DIFFERENCE,), "X"),
            Hint(N_("Play or pause"), (PLAY_OR_PAUSE,), N_("A, on the timeline")),
            Hint(N_("Step back and on"), (STEP_BACK, actions.STEP), N_("Bumpers")),
            Hint(N_("Slower and faster"), (actions.SLOWER, actions.FASTER), N_("Triggers")),
            Hint(N_("To the start; to the latest moment"), (START, END)),
            Hint(N_("Finish the round; begin the next"), (NEXT_ROUND,), "Y"),
            Hint(N_("Enlarge an inspector"), (actions.INSPECT,), INSPECT.pad),
            Hint(N_("Inspect the next agent"), (actions.NEXT_AGENT,), N_("Press the right stick")),
        ]
