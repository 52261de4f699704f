"""Pages: parts of the app's screens that a game fills in, with widgets of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect
from pygame.typing import RectLike

from games.engine.game import Game
from games.engine.setup import Request
from games.engine.storage.user_data import Profile
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.window import Window


@dataclass(frozen=True)
class PageContext:
    window: Window
    game: Game
    profile: Profile
    play: Callable[[Request], None]  # starts exactly this match


class Page(ABC):
    title = ""  # for a briefing, in place of the usual heading

    @abstractmethod
    def draw(self, canvas: Canvas, gui: Gui) -> None:
        """Draws the page, in each frame. The canvas is about 1216×560 points, and has the background colour."""

    def shown(self) -> None:
        """Called when its tab is chosen. What it shows may have been changed on another page."""
        return


def card(canvas: Canvas, rect: RectLike, title: str = "", note: str = "") -> Canvas:
    """Draws a panel, perhaps with a title and a note, and returns the rest of its inside."""
    inside = FRect(rect).inflate(-48, -48)
    canvas.panel(rect, radius=theme.PAD)
    if not title:
        return canvas.part(inside)
    end = canvas.text(title, (inside.x, inside.y + 6), theme.LARGE, face="bold", width=inside.width).right
    room = inside.right - end - theme.PAD
    canvas.text(note, (inside.right, inside.y + 8), colour=theme.MUTED, anchor="midright", width=room)
    return canvas.part((inside.x, inside.y + 32, inside.width, inside.height - 32))
