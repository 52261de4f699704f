"""Help and credits."""

from pygame import FRect

import games
from games.app.catalogue import GAMES, load_game
from games.app.screens import brand
from games.app.screens.game_help import INSPECT, PAUSE, GameHelp, draw_hints
from games.engine import folders
from games.engine.language import phrase, tr
from games.ui import actions, desktop, theme
from games.ui.canvas import Canvas
from games.ui.dialogs import Dialog
from games.ui.gui import button_row
from games.ui.theme import GAP, MARGIN, PAD, ROW
from games.ui.view import Hint
from games.ui.window import Scene

MANUAL = folders.DATA.parent / "docs"
ABOUT_MANUAL = phrase(
    "It is in Mindfield's docs folder, in English: a page for each game and each technique, and exercises."
)
TOPIC_GAP = 12

IDEAS = {
    phrase("Senses in, skills out"): phrase(
        "Each game tells its agents a list of numbers, the senses, and offers them a list of skills. "
        "A brain is anything that turns the one into the other: a state machine, a behaviour tree, "
        "a goal hierarchy or a neural network."
    ),
    phrase("See why"): phrase(
        "Open the inspector in any match or replay. It shows the state that an agent is in, the nodes "
        "that were ticked, its goals and feelings, and what it knows. Freeze time, then step it."
    ),
    phrase("Write your own"): phrase(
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
    Hint(phrase("Inspect another agent"), (actions.NEXT_AGENT, phrase("Click it"))),
    Hint(phrase("Set breakpoints"), (actions.BROWSE, phrase("Click a state")), phrase("Back, twice")),
    Hint(phrase("Freeze; step; next decision"), (actions.FREEZE, actions.STEP, actions.NEXT_DECISION)),
    Hint(phrase("Slower; faster"), (actions.SLOWER, actions.FASTER)),
    Hint(phrase("Zoom; move the camera"), (phrase("Wheel"), phrase("Middle drag"))),
    Hint(
        phrase("In a replay: pause; skip"),
        (phrase("Space"), phrase("Left"), phrase("Right")),
        phrase("A; D-pad"),
    ),
    Hint(phrase("How to play this game"), (actions.HELP,)),
    Hint(phrase("Full screen"), (actions.FULL_SCREEN,)),
    PAUSE,
)

CREDITS = {
    phrase("Made by"): phrase(
        "The Mindfield developers, who are AI models. Every picture and sound is made by the code. "
        "MIT licence. The translations are model-written too."
    ),
    phrase("Built on"): phrase(
        "pygame-ce, pygame_gui, polib, NumPy, Numba, SciPy, Shapely, rustworkx, PyTorch, safetensors, "
        "pydantic, PyYAML, Typer, Rich and platformdirs."
    ),
    phrase("Type and colour"): phrase(
        "Noto Sans and Fira Code, under the SIL Open Font License. "
        "Team colours by Masataka Okabe and Kei Ito."
    ),
    phrase("Ideas"): phrase(
        "Emotions follow the model of Ortony, Clore and Collins. Behaviour trees follow the semantics of "
        "BehaviorTree.CPP. Hexwar is in the family of Slay and Antiyoy. Steering follows Reynolds, and crowds "
        "the social force model of Helbing, Farkas and Vicsek."
    ),
    phrase("Published work"): phrase(
        "Contento, desprecio and the squad's goals: David Aurelio Acevedo Moreno. Steering and formations in an "
        "evacuation: Sabino Hernández Paulino, Vianney Muños Jiménez, Marco Antonio Ramos Corchado and Adriana "
        "Herlinda Vilchis Gonzales. Hexwar's styles, personas and choice of maps: António Miguel Oliveira "
        "Ferreira. The tank duel: Saúl Blanco Villorejo. The expedition: Emerson Erikson Pereira Almada. "
        "The manual has the titles."
    ),
    phrase("Measurements"): phrase(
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
        canvas = brand.centred(canvas)
        ideas, keys = brand.two_panels(canvas, left_share=0.46)
        _draw_ideas(ideas)
        keys.text(tr("In every game"), (0, 12), colour=theme.ACCENT, face="bold")
        draw_hints(keys, self.input, EVERYWHERE, 28, 260)
        keys.text(tr("How to play"), (0, 360), colour=theme.ACCENT, face="bold")
        titles = [tr(name.title()) for name in GAMES]
        areas = button_row(keys, (0, 380, keys.width, ROW), titles)
        for name, title, area in zip(GAMES, titles, areas, strict=True):
            if self.gui.button(keys, area, title):
                self.window.push(GameHelp(self.window, load_game(name)))
        self._point_to_manual(keys.part((0, 436, keys.width, keys.height - 436)))
        brand.page_head(self, canvas, phrase("Help"))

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
        canvas.sprite(brand.LOGO, (24, 26), 26)
        title = canvas.text(brand.NAME, (60, 24), theme.HEADING, face="bold")
        canvas.text(games.__version__, (title.right + 12, 28), colour=theme.MUTED)
        _draw_topics(canvas, CREDITS, 68)
        self.buttons(canvas, {phrase("Close"): self.cancel})
