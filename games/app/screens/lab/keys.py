"""The keys of side by side, beyond those that it shares with a replay, and the help that lists them."""

import pygame

from games.app.screens.game_help import INSPECT, GameHelp
from games.app.screens.lab.pane import LETTERS
from games.app.screens.theatre.keys import END, PLAY_OR_PAUSE, START, STEP_BACK
from games.engine.game import Game
from games.engine.language import phrase
from games.ui import actions
from games.ui.actions import Action
from games.ui.view import Hint
from games.ui.window import Window

DIFFERENCE = Action(
    "difference", phrase("Go to the difference, and see why"), (pygame.KSCAN_F,), pad=(actions.PAD_X,)
)
NEXT_ROUND = Action("next_round", phrase("Next round"), (pygame.KSCAN_N,), pad=(actions.PAD_Y,))
ROUND_START = Action("round_start", phrase("To the start, then to the round before"), START.keys)
ENLARGE = Action(actions.INSPECT.name, phrase("Enlarge this inspector"), actions.INSPECT.keys)
TIPS = {"Rewind": ROUND_START, "Step back": STEP_BACK} | {f"Enlarge {x}": ENLARGE for x in LETTERS}  # English


class SideBySideHelp(GameHelp):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window, game)
        self.hints = [
            Hint(phrase("Go to the difference; to the next one"), (DIFFERENCE,), "X"),
            Hint(phrase("Play or pause"), (PLAY_OR_PAUSE,), phrase("A, on the timeline")),
            Hint(phrase("Step back and on"), (STEP_BACK, actions.STEP), phrase("Bumpers")),
            Hint(phrase("Slower and faster"), (actions.SLOWER, actions.FASTER), phrase("Triggers")),
            Hint(phrase("To the start; to the latest moment"), (START, END)),
            Hint(phrase("Finish the round; begin the next"), (NEXT_ROUND,), "Y"),
            Hint(phrase("Enlarge an inspector"), (actions.INSPECT,), INSPECT.pad),
            Hint(phrase("Inspect the next agent"), (actions.NEXT_AGENT,), phrase("Press the right stick")),
        ]
