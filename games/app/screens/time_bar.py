"""The buttons for the flow of time, at the left of the bar under every match and replay."""

from collections.abc import Callable

from pygame import FRect

from games.app.screens.tempo import Tempo
from games.ui import actions, icons
from games.ui.canvas import Canvas
from games.ui.gui import Gui
from games.ui.theme import GAP, Colour
from games.ui.tips import draw_tips

HEIGHT, BUTTON = 44, 32
TOP = (HEIGHT - BUTTON) / 2
WIDTH = 272

_BUTTONS = {  # by key: its place, its icon, and the action that it stands for
    "Freeze": (GAP, icons.PAUSE, actions.FREEZE),
    "Step": (48, icons.STEP, actions.STEP),
    "Next decision": (88, icons.LEAP, actions.NEXT_DECISION),
    "Slower": (140, icons.MINUS, actions.SLOWER),
    "Faster": (220, icons.PLUS, actions.FASTER),
}


def work(bar: Canvas, gui: Gui, tempo: Tempo, accent: Colour, next_decision: Callable[[], None]) -> None:
    """Draws the buttons, and obeys them and their keys."""
    effects: dict[str, Callable[[], None]] = {
        "Freeze": lambda: tempo.freeze(not tempo.frozen),
        "Step": tempo.step,
        "Next decision": next_decision,
        "Slower": lambda: tempo.change_speed(-1),
        "Faster": lambda: tempo.change_speed(1),
    }
    for key, (x, icon, action) in _BUTTONS.items():
        thaws = key == "Freeze" and tempo.frozen
        area = FRect(x, TOP, BUTTON + 4, BUTTON)
        chosen = gui.button(bar, area, key, accent if thaws else None, icon=icons.PLAY if thaws else icon)
        if chosen or gui.input.pressed(action):
            effects[key]()
    label = {0.25: "¼", 0.5: "½"}.get(tempo.speed, str(tempo.speed))
    bar.text(f"{label}×", (198, HEIGHT / 2), anchor="center", face="bold")


def draw_tip(window: Canvas, gui: Gui) -> None:
    draw_tips(window, gui, {key: action for key, (_, _, action) in _BUTTONS.items()})
