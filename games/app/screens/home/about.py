"""Help and credits."""

from pygame import FRect

import games
from ai.messages import N_
from games.app.catalogue import GAMES, TITLES, load_game
from games.app.screens.common import logo
from games.app.screens.common.game_help import INSPECT, PAUSE, GameHelp, draw_hints
from games.engine.files import folders
from games.engine.language import tr, translate
from games.ui import actions, desktop
from games.ui.dialogs import Dialog
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW
from games.ui.gui import button_row
from games.ui.view import Hint
from games.ui.window import Scene

MANUAL = folders.DATA.parent / "docs"
ABOUT_MANUAL = N_(
    "It is in Mindfield's docs folder, in English: a page for each game and each technique, and exercises."
)
TOPIC_GAP = 12

IDEAS = {
    N_("Senses in, skills out"): N_(
        "Each game tells its agents a list of numbers, the senses, and offers them a list of skills. "
        "A brain is anything that turns the one into the other: a state machine, a behaviour tree, "
        "a goal hierarchy or a neural network."
    ),
    N_("See why"): N_(
        "Open the inspector in any match or replay. It shows the state that an agent is in, the nodes "
        "that were ticked, its goals and feelings, and what it knows. Freeze time, then step it."
    ),
    N_("Write your own"): N_(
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
    - chase"""  # English

EVERYWHERE = (
    INSPECT,
    Hint(N_("Inspect another agent"), (actions.NEXT_AGENT, N_("Click it"))),
    Hint(N_("Set breakpoints"), (actions.BROWSE, N_("Click a state")), N_("Back, twice")),
    Hint(N_("Freeze; step; next decision"), (actions.FREEZE, actions.STEP, actions.NEXT_DECISION)),
    Hint(N_("Slower; faster"), (actions.SLOWER, actions.FASTER)),
    Hint(N_("Zoom; move the camera"), (N_("Wheel"), N_("Middle drag"))),
    Hint(N_("In a replay: pause; skip"), (N_("Space"), N_("Left"), N_("Right")), N_("A; D-pad")),
    Hint(N_("How to play this game"), (actions.HELP,)),
    Hint(N_("Full screen"), (actions.FULL_SCREEN,)),
    PAUSE,
)

CREDITS = {
    N_("Made by"): N_(
        "The Mindfield developers, who are AI models. Every picture and sound is made by the code. "
        "MIT licence. The translations are model-written too."
    ),
    N_("Built on"): N_(
        "pygame-ce, pygame_gui, polib, NumPy, Numba, SciPy, Shapely, rustworkx, PyTorch, safetensors, "
        "pydantic, PyYAML, Typer, Rich and platformdirs."
    ),
    N_("Type and colour"): N_(
        "Noto Sans and Fira Code, under the SIL Open Font License. "
        "Team colours by Masataka Okabe and Kei Ito."
    ),
    N_("Ideas"): N_(
        "Emotions follow the model of Ortony, Clore and Collins. Behaviour trees follow the semantics of "
        "BehaviorTree.CPP. Hexwar is in the family of Slay and Antiyoy. Steering follows Reynolds, and crowds "
        "the social force model of Helbing, Farkas and Vicsek."
    ),
    N_("Published work"): N_(
        "Contento, desprecio and the squad's goals: David Aurelio Acevedo Moreno. Steering and formations in an "
        "evacuation: Sabino Hernández Paulino, Vianney Muños Jiménez, Marco Antonio Ramos Corchado and Adriana "
        "Herlinda Vilchis Gonzales. Hexwar's styles, personas and choice of maps: António Miguel Oliveira "
        "Ferreira. The tank duel: Saúl Blanco Villorejo. The expedition: Emerson Erikson Pereira Almada. "
        "The manual has the titles."
    ),
    N_("Measurements"): N_(
        "The crowd is checked against Forschungszentrum Jülich's corridor experiments, from PedPy."
    ),
}


def _draw_topics(canvas: Canvas, topics: dict[str, str], y: float) -> float:
    for title, text in topics.items():
        canvas.text(tr(title), (0, y + 12), colour=theme.ACCENT, face="bold")
        y = canvas.paragraph(tr(text), (0, y + 26), canvas.width) + TOPIC_GAP
    return y


def _draw_ideas(canvas: Canvas) -> None:
    top = _draw_topics(canvas, IDEAS, 0)
    lines = SAMPLE.splitlines()
    step = min((canvas.height - top - PAD) / len(lines), 24)
    canvas.panel((0, top, canvas.width, step * len(lines) + PAD), theme.INK)
    for i, line in enumerate(lines):
        canvas.text(line, (PAD, top + GAP + step * (i + 0.5)), theme.SMALL, face="code")


class Guide(Scene):
    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        ideas, keys = logo.two_panels(canvas, left_share=0.46)
        _draw_ideas(ideas)
        keys.text(tr("In every game"), (0, 12), colour=theme.ACCENT, face="bold")
        draw_hints(keys, self.input, EVERYWHERE, 28, 260)
        keys.text(tr("How to play"), (0, 360), colour=theme.ACCENT, face="bold")
        titles = [*map(translate, TITLES.values())]
        areas = button_row(keys, (0, 380, keys.width, ROW), titles)
        for name, title, area in zip(GAMES, titles, areas, strict=True):
            if self.gui.button(keys, area, title):
                self.window.push(GameHelp(self.window, load_game(name)))
        self._point_to_manual(keys.part((0, 436, keys.width, keys.height - 436)))
        logo.page_head(self, canvas, N_("Help"))

    def _point_to_manual(self, canvas: Canvas) -> None:
        canvas.text(tr("The manual"), (0, 12), colour=theme.ACCENT, face="bold")
        button = FRect(canvas.width - 160, 30, 160, ROW)
        canvas.paragraph(tr(ABOUT_MANUAL), (0, 26), button.left - PAD, height=canvas.height - 26)
        if self.gui.button(canvas, button, tr("Open the folder"), enabled=MANUAL.is_dir()):
            desktop.open_in_browser(MANUAL)


class Credits(Dialog):
    WIDTH = 1120

    def size(self, canvas: Canvas) -> tuple[float, float]:
        texts = (canvas.paragraph_height(tr(text), self.WIDTH - 2 * MARGIN) for text in CREDITS.values())
        return self.WIDTH, 2 * MARGIN + 76 + sum(26 + height + TOPIC_GAP for height in texts) + ROW

    def contents(self, canvas: Canvas) -> None:
        canvas.sprite(logo.LOGO, (24, 26), 26)
        title = canvas.text(logo.NAME, (60, 24), theme.HEADING, face="bold")
        canvas.text(games.__version__, (title.right + 12, 28), colour=theme.MUTED)
        _draw_topics(canvas, CREDITS, 68)
        self.buttons(canvas, {N_("Close"): self.cancel})
