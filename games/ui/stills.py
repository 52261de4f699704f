"""Pictures of a match, made without a window."""

import io
from collections.abc import Callable

import pygame

from games.engine.game import Game, resolve
from games.engine.replay import Replay
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.view import View, Viewing

RUN_UP = 0.75  # seconds played before the picture, so that smoke and sparks are in it


def view_class(game: Game) -> type[View]:
    found: type[View] = resolve(game.view)
    return found


def picture(
    game: Game, replay: Replay, index: int, size: tuple[int, int] = (1280, 720), miniature: bool = False
) -> pygame.Surface:
    view = view_class(game)(replay.setup, Viewing(miniature=miniature))
    frame = replay[index]
    for earlier in range(index - min(round(RUN_UP * replay.ticks_per_second), frame.tick), index + 1):
        view.react(replay[earlier])
        view.animate(1 / replay.ticks_per_second)
    surface = pygame.Surface(size)
    view.draw(Canvas(surface), frame)
    return surface


class Still:
    """A picture that is slow to paint and never changes. It is painted again only when its size does."""

    def __init__(self, paint: Callable[[Canvas], None]) -> None:
        self._paint = paint
        self._image: pygame.Surface | None = None

    def draw(self, canvas: Canvas) -> None:
        if self._image is None or self._image.get_size() != canvas.surface.get_size():
            self._image = pygame.Surface(canvas.surface.get_size())
            self._image.fill(theme.PANEL)
            self._paint(Canvas(self._image, canvas.scale))
        canvas.surface.blit(self._image)


def as_png(surface: pygame.Surface) -> bytes:
    buffer = io.BytesIO()
    pygame.image.save(surface, buffer, "picture.png")
    return buffer.getvalue()
