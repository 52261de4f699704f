"""How to play one game: shown the first time, and on F1."""

from collections.abc import Callable, Sequence

from ai.messages import N_
from games.engine.game import Game
from games.engine.language import tr, translate
from games.ui import actions
from games.ui.dialogs import Dialog
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import MARGIN, PAD, ROW
from games.ui.input import Input
from games.ui.view import Hint, View
from games.ui.window import Window

WIDTH, KEYS_AT = 980, 380
HINT_HEIGHT, LEAST_HINT_HEIGHT = 31, 24

INSPECT = Hint(N_("See what an agent is thinking"), (actions.INSPECT,), N_("Back button"))
PAUSE = Hint(N_("Pause"), (actions.PAUSE,), N_("Start button"))


def draw_hints(
    canvas: Canvas, input: Input, hints: Sequence[Hint], top: float, keys_at: float, step: float = HINT_HEIGHT
) -> None:
    key_height = min(step - 3, 26)
    for i, hint in enumerate(hints):
        x, y = keys_at, top + (i + 0.5) * step
        canvas.text(translate(hint.meaning), (0, y), width=keys_at - PAD)
        for key in hint.keys:
            label = translate(key) if isinstance(key, str) else input.key_name(key)
            width = max(canvas.text_width(label, theme.SMALL, "bold") + 14, 26)
            canvas.panel((x, y - key_height / 2, width, key_height), theme.RAISED, 6, theme.BORDER)
            canvas.text(label, (x + width / 2, y - 1), theme.SMALL, anchor="center", face="bold")
            x += width + 5
        pad = _pad_text(input, hint)
        canvas.text(pad, (canvas.width, y), theme.SMALL, theme.MUTED, "midright", width=canvas.width - x)


def _pad_text(input: Input, hint: Hint) -> str:
    if hint.pad and isinstance(hint.pad, str):
        return translate(hint.pad)
    names = (input.button_name(action) for action in hint.pad or hint.keys if not isinstance(action, str))
    return "  ".join(filter(None, names))


class GameHelp(Dialog):
    """`teach` starts the game's lesson. The first time, that is the button that Enter presses.

    The `view` of a match may have a goal and hints for its own mode.
    """

    def __init__(
        self,
        window: Window,
        game: Game,
        teach: Callable[[], None] | None = None,
        first_time: bool = False,
        view: View | None = None,
    ) -> None:
        super().__init__(window)
        self._teach, self._first_time = teach, first_time
        self.game = game
        self.view = view or view_class(game)
        self.hints = [*self.view.hints, INSPECT, PAUSE]
        self._step: float = HINT_HEIGHT

    def size(self, canvas: Canvas) -> tuple[float, float]:
        """A long list closes up, so that the dialog stays clear of the bar at the foot of a match."""
        goal = canvas.paragraph_height(translate(self.view.goal), WIDTH - 2 * MARGIN)
        rest = 2 * MARGIN + 106 + goal + ROW
        room = canvas.height - 2 * (theme.FOOT_BAR + 2) - rest
        self._step = min(max(room / len(self.hints), LEAST_HINT_HEIGHT), HINT_HEIGHT)
        return WIDTH, rest + len(self.hints) * self._step

    def contents(self, canvas: Canvas) -> None:
        canvas.text(tr(self.game.presentation.title), (0, 16), theme.HEADING, self.view.accent, face="bold")
        y = canvas.paragraph(translate(self.view.goal), (0, 44), canvas.width) + 26
        canvas.text(tr("KEYBOARD AND MOUSE"), (KEYS_AT, y), theme.SMALL - 1, theme.MUTED, face="bold")
        canvas.text(tr("GAMEPAD"), (canvas.width, y), theme.SMALL - 1, theme.MUTED, "midright", "bold")
        draw_hints(canvas, self.input, self.hints, y + 14, KEYS_AT, self._step)
        leave = {N_("Got it"): self.cancel}
        learn = {N_("Learn by playing"): self._learn} if self._teach else {}
        self.buttons(canvas, learn | leave if self._first_time else leave | learn, self.view.accent)

    def _learn(self) -> None:
        self.cancel()
        if self._teach:
            self._teach()
