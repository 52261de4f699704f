"""How to play one game: shown the first time, and on F1."""

from collections.abc import Callable, Sequence

from games.engine.game import Game
from games.ui import actions, theme
from games.ui.canvas import LINE_SPACING, Canvas
from games.ui.dialogs import Dialog
from games.ui.input import Input
from games.ui.stills import view_class
from games.ui.theme import MARGIN, PAD, ROW
from games.ui.view import Hint
from games.ui.window import Window

WIDTH = 860
HINT_HEIGHT = 31

INSPECT = Hint("See what an agent is thinking", (actions.INSPECT,), "Back")
PAUSE = Hint("Pause", (actions.PAUSE,), "Start")


def draw_hints(canvas: Canvas, input: Input, hints: Sequence[Hint], top: float, keys_at: float) -> None:
    for i, hint in enumerate(hints):
        x, y = keys_at, top + (i + 0.5) * HINT_HEIGHT
        canvas.text(hint.meaning, (0, y), width=keys_at - PAD)
        for key in hint.keys:
            label = key if isinstance(key, str) else input.key_name(key)
            width = max(canvas.text_width(label, theme.SMALL, "bold") + 14, 26)
            canvas.panel((x, y - 13, width, 26), theme.RAISED, 6, theme.BORDER)
            canvas.text(label, (x + width / 2, y - 1), theme.SMALL, anchor="center", face="bold")
            x += width + 5
        canvas.text(hint.pad, (canvas.width, y), theme.SMALL, theme.MUTED, "midright", width=canvas.width - x)


class GameHelp(Dialog):
    """`teach` starts the game's lesson, which is what Enter chooses the `first_time`."""

    def __init__(
        self, window: Window, game: Game, teach: Callable[[], None] | None = None, first_time: bool = False
    ) -> None:
        super().__init__(window)
        self._teach, self._first_time = teach, first_time
        self.game = game
        self.view = view_class(game)
        self.hints = [*self.view.hints, INSPECT, PAUSE]

    def size(self, canvas: Canvas) -> tuple[float, float]:
        goal = len(canvas.wrap(self.view.goal, WIDTH - 2 * MARGIN)) * theme.BODY * LINE_SPACING
        return WIDTH, 2 * MARGIN + 106 + goal + len(self.hints) * HINT_HEIGHT + ROW

    def contents(self, canvas: Canvas) -> None:
        canvas.text(self.game.title, (0, 16), theme.HEADING, self.view.accent, face="bold")
        y = canvas.paragraph(self.view.goal, (0, 44), canvas.width) + 26
        canvas.text("KEYBOARD AND MOUSE", (340, y), theme.SMALL - 1, theme.MUTED, face="bold")
        canvas.text("GAMEPAD", (canvas.width, y), theme.SMALL - 1, theme.MUTED, "midright", "bold")
        draw_hints(canvas, self.input, self.hints, y + 14, 340)
        leave, learn = {"Got it": self.cancel}, {"Learn by playing": self._learn} if self._teach else {}
        self.buttons(canvas, learn | leave if self._first_time else leave | learn, self.view.accent)

    def _learn(self) -> None:
        self.cancel()
        if self._teach:
            self._teach()
