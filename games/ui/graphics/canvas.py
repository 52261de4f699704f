"""Drawing in points, whatever the size of the window."""

import itertools
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import RectLike

from games.ui.graphics import shapes, theme
from games.ui.graphics.sprites import Point, Sprite
from games.ui.graphics.text import MIN_SHRINK, fitting_size, render, width_of, wrap, wrap_code
from games.ui.graphics.theme import Colour

LINE_SPACING = 1.4
MIN_FONT = 11  # points; text is not shrunk below this
SMALL_DISC = 48  # pixels of radius


class Canvas:
    """A surface with `scale` pixels for each point. `origin` is the position of its corner in the window."""

    def __init__(self, surface: Surface, scale: float = 1.0, origin: Point = (0, 0)) -> None:
        self.surface = surface
        self.scale = scale
        self.origin = Vector2(origin[0], origin[1])
        self.width, self.height = surface.get_width() / scale, surface.get_height() / scale

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def part(self, rect: RectLike) -> "Canvas":
        """Gives a canvas for one area. It has its own (0, 0), and nothing is drawn outside it."""
        bounds = self.surface.get_rect()
        area = self.pixels(rect).clip(bounds).clamp(bounds)
        origin = self.origin + Vector2(area.topleft) / self.scale
        return Canvas(self.surface.subsurface(area), self.scale, origin)

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def pixels(self, rect: RectLike) -> pygame.Rect:
        area, scale = FRect(rect), self.scale
        left, top = round(area.x * scale), round(area.y * scale)
        return pygame.Rect(left, top, round(area.right * scale) - left, round(area.bottom * scale) - top)

    def fill(self, colour: Colour, rect: RectLike | None = None) -> None:
        self.panel(self.rect if rect is None else rect, colour, radius=0)

    def panel(
        self,
        rect: RectLike,
        colour: Colour = theme.PANEL,
        radius: float = theme.RADIUS,
        border: Colour | None = None,
        border_width: float = 1,
    ) -> None:
        """Draws a rounded rectangle. The colour may be see-through."""
        area = self.pixels(rect)
        width, height = size = area.size
        if width <= 0 or height <= 0:
            return
        corner = min(round(radius * self.scale), width // 2, height // 2) if radius else 0
        if not corner and not border and len(colour) == 3:
            shapes.fill(self.surface, colour, area)
            return
        edge = self._length(border_width) if border else 0
        build = shapes.large_panel if width * height > shapes.LARGE else shapes.small_panel
        self.surface.blit(build(size, colour, corner, border, edge), area)

    def round_corners(self, rect: RectLike, background: Colour, radius: float = theme.RADIUS) -> None:
        """Rounds the corners of a picture, by painting the background over them."""
        area, corner = self.pixels(rect), round(radius * self.scale)
        mask = shapes.small_panel((4 * corner, 4 * corner), (*background, 0), 2 * corner, background, corner)
        for right, lower in itertools.product((0, 1), repeat=2):
            target = (area.x + right * (area.width - corner), area.y + lower * (area.height - corner))
            self.surface.blit(mask, target, ((1 + right) * corner, (1 + lower) * corner, corner, corner))

    def bar(self, rect: RectLike, share: float, colour: Colour, track: Colour = theme.INK) -> None:
        area = FRect(rect)
        self.panel(area, track, area.height / 2)
        area.width *= min(max(share, 0.0), 1.0)
        self.panel(area, colour, area.height / 2)

    def line(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        scale, stroke = self.scale, self._length(width)
        for start, end in itertools.pairwise([(x * scale, y * scale) for x, y in points]):
            pygame.draw.aaline(self.surface, colour, start, end, stroke)

    def arrow(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        """Draws a line through the points, with an arrowhead at the last."""
        tip, back = Vector2(points[-1][0], points[-1][1]), Vector2(points[-2][0], points[-2][1])
        if tip == back:
            return
        along = (tip - back).normalize() * (5 + width)
        shaft = [*points[:-1], tip.move_towards(back, 3 + width)]
        pygame.draw.lines(self.surface, colour, False, [*map(self.pixel, shaft)], self._length(width))
        wing = along.rotate(90) * 0.55
        self.polygon(colour, [tip, tip - along + wing, tip - along - wing])

    def circle(self, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
        """Draws a disc, or a ring if it has a `width`. The colour may be see-through."""
        pixels, stroke = self._length(radius), self._length(width) if width else 0
        if len(colour) > 3:
            self.image(shapes.disc(colour[:3], pixels, stroke), centre, colour[3] / 255)
        elif pixels <= SMALL_DISC:
            self.image(shapes.disc(colour, pixels, stroke), centre)
        else:
            pygame.draw.aacircle(self.surface, colour, self.pixel(centre), pixels, stroke)

    def polygon(self, colour: Colour, points: Sequence[Point]) -> None:
        """The colour may be see-through."""
        corners = [self.pixel(point) for point in points]
        if len(colour) == 3:
            pygame.draw.polygon(self.surface, colour, corners)
            pygame.draw.aalines(self.surface, colour, True, corners)
            return
        box = pygame.Rect(corners[0], (1, 1)).unionall([(corner, (1, 1)) for corner in corners])
        box = box.clip(self.surface.get_rect())
        layer = Surface(box.size, pygame.SRCALPHA)
        pygame.draw.polygon(layer, colour, [(x - box.x, y - box.y) for x, y in corners])
        self.surface.blit(layer, box)

    def image(self, image: Surface, centre: Point, opacity: float = 1.0) -> None:
        (width, height), scale = image.get_size(), self.scale
        corner = (round(centre[0] * scale) - width // 2, round(centre[1] * scale) - height // 2)
        if opacity >= 1:
            self.surface.blit(image, corner)
        else:
            self._blit_faded(image, corner, opacity)

    def sprite(
        self, sprite: Sprite, centre: Point, size: float, angle: float = 0, opacity: float = 1.0
    ) -> None:
        """`size` is the points for each unit of the sprite. `angle` is in degrees, clockwise."""
        self.image(sprite.image(size * self.scale, angle), centre, opacity)

    def text(
        self,
        text: str,
        at: Point,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        anchor: str = "midleft",
        face: str = "regular",
        width: float | None = None,
    ) -> FRect:
        """Draws one line. To fit `width` it shrinks a little or, if that is not enough, is cut short.

        `anchor` is the name of a Rect attribute. `face` is regular, bold or code.
        """
        scale = self.scale
        limit = None if width is None else round(width * scale)
        image = render(text, round(size * scale), face, colour[:3], limit, MIN_FONT * scale)
        area = image.get_rect()
        setattr(area, anchor, (round(at[0] * scale), round(at[1] * scale)))
        if len(colour) == 3:
            self.surface.blit(image, area)
        else:
            self._blit_faded(image, area.topleft, colour[3] / 255)
        return FRect(area.x / scale, area.y / scale, area.width / scale, area.height / scale)

    def text_width(self, text: str, size: float = theme.BODY, face: str = "regular") -> float:
        return width_of(text, round(size * self.scale), face) / self.scale

    def fits(self, text: str, width: float, size: float = theme.BODY, face: str = "regular") -> bool:
        """Whether the line can be drawn in `width` without being cut short."""
        pixels, limit = round(size * self.scale), round(width * self.scale)
        return fitting_size(text, pixels, face, limit, MIN_FONT * self.scale) is not None

    def wrap(
        self, text: str, width: float, size: float = theme.BODY, face: str = "regular"
    ) -> tuple[str, ...]:
        return wrap(text, round(size * self.scale), face, round(width * self.scale))

    def wrap_listing(self, lines: Sequence[str], width: float, size: float) -> list[str]:
        """Wraps lines for the code font, keeping their indents."""
        columns = max(int(10 * width / self.text_width("0" * 10, size, "code")), 1)
        return [part for line in lines for part in wrap_code(line, columns)]

    def paragraph(
        self,
        text: str,
        corner: Point,
        width: float,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        face: str = "regular",
        height: float | None = None,
    ) -> float:
        """Draws wrapped text, and returns the y below it. To fit `height` it shrinks, and then is cut short."""
        if height is not None:
            smallest = max(size * MIN_SHRINK, MIN_FONT)
            while size - 1 >= smallest and self.paragraph_height(text, width, size, face) > height:
                size -= 1
        lines, y, step = self.wrap(text, width, size, face), corner[1], size * LINE_SPACING
        if height is not None and len(lines) > (room := max(int(height / step + 1e-6), 1)):
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        for line in lines:
            self.text(line, (corner[0], y + step / 2), size, colour, face=face, width=width)
            y += step
        return y

    def paragraph_height(
        self, text: str, width: float, size: float = theme.BODY, face: str = "regular"
    ) -> float:
        return len(self.wrap(text, width, size, face)) * size * LINE_SPACING

    def _length(self, points: float) -> int:
        return max(1, round(points * self.scale))

    def _blit_faded(self, image: Surface, corner: tuple[int, int], opacity: float) -> None:
        if opacity > 0:
            image.set_alpha(round(255 * opacity))
            self.surface.blit(image, corner)
            image.set_alpha(255)  # it belongs to a cache
