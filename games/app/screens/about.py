"""Help and credits."""

import games
from games.app.catalogue import GAMES, load_game
from games.app.screens import brand
from games.app.screens.game_help import INSPECT, PAUSE, GameHelp, draw_hints
from games.ui import actions, theme
from games.ui.canvas import Canvas
from games.ui.dialogs import Dialog
from games.ui.theme import GAP, PAD, ROW
from games.ui.view import Hint
from games.ui.window import Scene

IDEAS = {
    "Senses in, skills out": (
        "Each game tells its agents a list of numbers, the senses, and offers them a list of skills. "
        "A brain is anything that turns the one into the other: a state machine, a behaviour tree, "
        "a goal hierarchy or a neural network."
    ),
    "See why": (
        "Open the inspector in any match or replay. It shows the state that an agent is in, the nodes "
        "that were ticked, its goals and feelings, and what it knows. Freeze time, then step it."
    ),
    "Write your own": (
        "Choose New brain under Set up, or drop a file like this one on the window. "
        "Each time you save the file, the change plays at once."
    ),
}

SAMPLE = """\
kind: bt
game: tanks
tree:
  reactive_fallback:
    - sequence: [{if: incoming < 0.6}, dodge]
    - sequence: [{if: visible}, circle, lead, fire]
    - chase"""

EVERYWHERE = (
    INSPECT,
    Hint("Inspect another agent", (actions.NEXT_AGENT, "Click it")),
    Hint("Set breakpoints", (actions.BROWSE, "Click a state"), "Back, twice"),
    Hint("Freeze; step; next decision", (actions.FREEZE, actions.STEP, actions.NEXT_DECISION)),
    Hint("Slower; faster", (actions.SLOWER, actions.FASTER)),
    Hint("Zoom; move the camera", ("Wheel", "Middle drag")),
    Hint("In a replay: pause; skip", ("Space", "Left", "Right"), "A; D-pad"),
    Hint("How to play this game", (actions.HELP,)),
    Hint("Full screen", (actions.FULL_SCREEN,)),
    PAUSE,
)

CREDITS = {
    "Made by": (
        "The Mindfield developers, who are AI models. Every picture and sound is made by the code. "
        "MIT licence."
    ),
    "Built on": (
        "pygame-ce, pygame_gui, NumPy, Numba, SciPy, Shapely, rustworkx, PyTorch, safetensors, pydantic, PyYAML, "
        "Typer, Rich and platformdirs."
    ),
    "Type and colour": (
        "Noto Sans and Fira Code, under the SIL Open Font License. "
        "Team colours by Masataka Okabe and Kei Ito."
    ),
    "Ideas": (
        "Emotions follow the model of Ortony, Clore and Collins. Behaviour trees follow the semantics of "
        "BehaviorTree.CPP. Hexwar is in the family of Slay and Antiyoy. Steering follows Reynolds, and crowds "
        "the social force model of Helbing, Farkas and Vicsek."
    ),
    "Measurements": "The crowd is checked against Forschungszentrum Jülich's corridor experiments, from PedPy.",
}


def _draw_topics(canvas: Canvas, topics: dict[str, str], y: float) -> float:
    for title, text in topics.items():
        canvas.text(title, (0, y + 12), colour=theme.ACCENT, face="bold")
        y = canvas.paragraph(text, (0, y + 26), canvas.width) + PAD
    return y


def _draw_ideas(canvas: Canvas) -> None:
    top = _draw_topics(canvas, IDEAS, 0)
    lines = SAMPLE.splitlines()
    canvas.panel((0, top, canvas.width, 24 * len(lines) + 2 * PAD), theme.INK)
    for i, line in enumerate(lines):
        canvas.text(line, (PAD, top + PAD + 24 * i + 12), theme.SMALL + 1, face="code")


class Guide(Scene):
    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = brand.centred(canvas)
        ideas, keys = brand.two_panels(canvas)
        _draw_ideas(ideas)
        keys.text("In every game", (0, 12), colour=theme.ACCENT, face="bold")
        draw_hints(keys, self.input, EVERYWHERE, 32, 270)
        keys.text("How to play", (0, 366), colour=theme.ACCENT, face="bold")
        width = (keys.width + GAP) / 2
        for i, name in enumerate(GAMES):
            area = (i % 2 * width, 390 + i // 2 * (ROW + GAP), width - GAP, ROW)
            if self.gui.button(keys, area, name.title()):
                self.window.push(GameHelp(self.window, load_game(name)))
        brand.page_head(self, canvas, "Help")


class Credits(Dialog):
    def size(self, canvas: Canvas) -> tuple[float, float]:
        return 800, 620

    def contents(self, canvas: Canvas) -> None:
        canvas.sprite(brand.LOGO, (24, 26), 26)
        title = canvas.text("Mindfield", (60, 24), theme.HEADING, face="bold")
        canvas.text(games.__version__, (title.right + 12, 28), colour=theme.MUTED)
        _draw_topics(canvas, CREDITS, 68)
        self.buttons(canvas, {"Close": self.cancel})
