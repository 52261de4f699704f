"""Pictures of a match, made without a window."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pkgutil import resolve_name
from typing import cast

import pygame

from ai.messages import N_
from ai.schema import DefinitionError
from games.engine.debug_frame import DebugFrame
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import current_language
from games.engine.replay import Replay
from games.ui.graphics import shapes, theme
from games.ui.graphics.canvas import Canvas
from games.ui.view import View, Viewing

LEAD_IN = 0.75  # seconds played before the picture, so that smoke and sparks are in it
FULL_SIZE = (1280, 720)
MINIATURE_WIDTH = 320  # points


def view_class(game: Game) -> type[View]:
    return cast(type[View], resolve_name(game.presentation.view))


@contextmanager
def drawing_errors(replay: Replay) -> Iterator[None]:
    """Reports a replay that the view cannot draw, because another version recorded other arrays or rules."""
    try:
        yield
    except (DefinitionError, KeyError) as error:
        cause = error.message if isinstance(error, DefinitionError) else N_("it has no {error}", error=error)
        raise InputError(
            "{path}: this version of Mindfield cannot draw it: {cause}", path=replay.path, cause=cause
        ) from error


def react(view: View, current: DebugFrame) -> None:
    """Gives a view the next frame of a recording."""
    view.change_setup(current.setup)
    if current.frame.tick == 0:
        view.cut()
    view.react(current.frame)


class OffscreenView:
    """Shows a replay through the game's own view, as the window does, at any size."""

    def __init__(self, game: Game, replay: Replay, miniature: bool = False) -> None:
        with drawing_errors(replay):
            self.view = view_class(game)(replay.setup, Viewing(miniature=miniature))
        self._replay = replay
        self._position = 0

    def seek(self, index: int) -> None:
        rate = self._replay.ticks_per_second
        self.view.cut()
        self._position = index - min(round(LEAD_IN * rate), self._replay[index].tick) - 1
        while self._position < index:
            self.play_to(self._position + 1)
            self.view.animate(1 / rate)

    def play_to(self, index: int) -> None:
        """Starts the effects of each frame up to `index`. The caller has to `animate` them."""
        while self._position < index:
            self._position += 1
            with drawing_errors(self._replay):
                react(self.view, self._replay.moment(self._position))

    def draw(self, canvas: Canvas) -> None:
        """Lays the view out as in the whole window, and scales it to the canvas."""
        width = MINIATURE_WIDTH if self.view.viewing.miniature else FULL_SIZE[0]
        scaled = Canvas(canvas.surface, canvas.surface.get_width() / width)
        with drawing_errors(self._replay):
            self.view.draw(scaled, self._replay[self._position])

    def picture(self, size: tuple[int, int]) -> pygame.Surface:
        surface = pygame.Surface(size)
        self.draw(Canvas(surface))
        return surface


def picture(
    game: Game, replay: Replay, index: int, size: tuple[int, int] = FULL_SIZE, miniature: bool = False
) -> pygame.Surface:
    offscreen = OffscreenView(game, replay, miniature)
    offscreen.seek(index)
    return offscreen.picture(size)


class CachedPicture:
    """A picture that is slow to paint and never changes. It is painted again only for a new size or language."""

    def __init__(self, paint: Callable[[Canvas], None]) -> None:
        self._paint = paint
        self._image: pygame.Surface | None = None
        self._language = current_language()

    def draw(self, canvas: Canvas) -> None:
        size = canvas.surface.get_size()
        if self._image is None or (self._image.get_size(), self._language) != (size, current_language()):
            self._image, self._language = pygame.Surface(size), current_language()
            self._image.fill(theme.PANEL)
            self._paint(Canvas(self._image, canvas.scale))
        shapes.cover(canvas.surface, self._image)


def as_png(surface: pygame.Surface) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(surface, buffer, "picture.png")
    return buffer.getvalue()
