"""Pages: parts of the app's screens that a game fills in, with widgets of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from games.engine.game import Game
from games.engine.setup import Request
from games.engine.storage import Profile
from games.ui.canvas import Canvas
from games.ui.gui import Gui
from games.ui.window import Window


@dataclass(frozen=True)
class Visit:
    """Whose page it is, and what it may do."""

    window: Window
    game: Game
    profile: Profile
    play: Callable[[Request], None]  # starts exactly this match


class Page(ABC):
    @abstractmethod
    def draw(self, canvas: Canvas, gui: Gui) -> None:
        """Called in each frame, on about 1216×540 points of the background colour."""
