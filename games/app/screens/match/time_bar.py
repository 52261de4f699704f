"""The buttons for the flow of time, at the left of the bar under every match and replay."""

from collections.abc import Callable

from pygame import FRect

from games.app.screens.match.playback_clock import PlaybackClock
from games.ui import actions
from games.ui.actions import Action
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, Colour
from games.ui.gui import Gui
from games.ui.tips import draw_tips

HEIGHT, BUTTON = theme.FOOT_BAR, 32
TOP = (HEIGHT - BUTTON) / 2
WIDTH = 272

_BUTTONS = {  # each button's key, place and icon
    actions.FREEZE: ("Freeze", GAP, icons.PAUSE),  # English
    actions.STEP: ("Step", 48, icons.STEP),  # English
    actions.NEXT_DECISION: ("Next decision", 88, icons.LEAP),  # English
    actions.SLOWER: ("Slower", 140, icons.MINUS),  # English
    actions.FASTER: ("Faster", 220, icons.PLUS),  # English
}


def draw(
    bar: Canvas, gui: Gui, clock: PlaybackClock, accent: Colour, next_decision: Callable[[], None]
) -> None:
    """Draws the buttons, and obeys them and their keys."""
    effects: dict[Action, Callable[[], None]] = {
        actions.FREEZE: lambda: clock.freeze(not clock.frozen),
        actions.STEP: clock.step,
        actions.NEXT_DECISION: next_decision,
        actions.SLOWER: lambda: clock.change_speed(-1),
        actions.FASTER: lambda: clock.change_speed(1),
    }
    for action, (key, x, icon) in _BUTTONS.items():
        resumes = action is actions.FREEZE and clock.frozen
        area = FRect(x, TOP, BUTTON + 4, BUTTON)
        chosen = gui.button(bar, area, key, accent if resumes else None, icon=icons.PLAY if resumes else icon)
        if chosen or gui.input.pressed(action):
            effects[action]()
    label = {0.25: "¼", 0.5: "½"}.get(clock.speed, str(clock.speed))
    bar.text(f"{label}×", (198, HEIGHT / 2), anchor="center", face="bold")


def draw_tip(window: Canvas, gui: Gui) -> None:
    draw_tips(window, gui, {key: action for action, (key, _, _) in _BUTTONS.items()})
