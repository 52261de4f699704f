"""Drawing in points, whatever the size of the window."""

import functools
import itertools
import textwrap
from collections.abc import Sequence

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import RectLike

from games.ui import theme
from games.ui.sprites import OVERSAMPLING, Point, Sprite
from games.ui.theme import Colour

LINE_SPACING = 1.4


class Canvas:
    """A surface with `scale` pixels to the point. `origin` is its corner's place in the window."""

    def __init__(self, surface: Surface, scale: float = 1.0, origin: Point = (0, 0)) -> None:
        self.surface = surface
        self.scale = scale
        self.origin = Vector2(origin[0], origin[1])
        self.width, self.height = surface.get_width() / scale, surface.get_height() / scale

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, self.height)

    def part(self, rect: RectLike) -> "Canvas":
        """A canvas for one area: it has its own (0, 0), and nothing spills out."""
        pixels = self.pixels(rect).clip(self.surface.get_rect())
        pixels = pixels.clamp(self.surface.get_rect())
        return Canvas(
            self.surface.subsurface(pixels), self.scale, self.origin + Vector2(pixels.topleft) / self.scale
        )

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def pixels(self, rect: RectLike) -> pygame.Rect:
        area = FRect(rect)
        (left, top), (right, bottom) = self.pixel(area.topleft), self.pixel(area.bottomright)
        return pygame.Rect(left, top, right - left, bottom - top)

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
        """A rounded rectangle. The colour may be see-through."""
        area = self.pixels(rect)
        if area.width <= 0 or area.height <= 0:
            return
        corner = min(round(radius * self.scale), area.width // 2, area.height // 2)
        if not corner and not border and len(colour) == 3:
            self.surface.fill(colour, area.clip(self.surface.get_rect()))
            return
        edge = max(1, round(border_width * self.scale)) if border else 0
        build = _large_panel if area.width * area.height > 60_000 else _small_panel
        self.surface.blit(build(area.size, colour, corner, border, edge), area)

    def round_off(self, rect: RectLike, ground: Colour, radius: float = theme.RADIUS) -> None:
        """Paints over the corners of a square picture."""
        area, corner = self.pixels(rect), round(radius * self.scale)
        mask = _small_panel((4 * corner, 4 * corner), (*ground, 0), 2 * corner, ground, corner)
        for right, lower in itertools.product((0, 1), repeat=2):
            target = (area.x + right * (area.width - corner), area.y + lower * (area.height - corner))
            self.surface.blit(mask, target, ((1 + right) * corner, (1 + lower) * corner, corner, corner))

    def bar(self, rect: RectLike, share: float, colour: Colour, track: Colour = theme.INK) -> None:
        area = FRect(rect)
        self.panel(area, track, area.height / 2)
        area.width *= min(max(share, 0.0), 1.0)
        self.panel(area, colour, area.height / 2)

    def line(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        for start, end in itertools.pairwise([(x * self.scale, y * self.scale) for x, y in points]):
            pygame.draw.aaline(self.surface, colour, start, end, max(1, round(width * self.scale)))

    def arrow(self, colour: Colour, points: Sequence[Point], width: float = 1) -> None:
        """A crisp line through the points, with a head at the last."""
        tip, back = Vector2(points[-1][0], points[-1][1]), Vector2(points[-2][0], points[-2][1])
        if tip == back:
            return
        along = (tip - back).normalize() * (5 + width)
        shaft = [*points[:-1], tip.move_towards(back, 3 + width)]
        pygame.draw.lines(
            self.surface, colour, False, [*map(self.pixel, shaft)], max(1, round(width * self.scale))
        )
        wing = along.rotate(90) * 0.55
        self.polygon(colour, [tip, tip - along + wing, tip - along - wing])

    def circle(self, colour: Colour, centre: Point, radius: float, width: float = 0) -> None:
        """Filled, or a ring if it has a `width`. The colour may be see-through."""
        pixels, stroke = max(1, round(radius * self.scale)), max(1, round(width * self.scale)) if width else 0
        if len(colour) == 3:
            pygame.draw.aacircle(self.surface, colour, self.pixel(centre), pixels, stroke)
        else:
            self.image(_disc(colour[:3], pixels, stroke), centre, colour[3] / 255)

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
        self._blit(image, image.get_rect(center=self.pixel(centre)), opacity)

    def sprite(
        self, sprite: Sprite, centre: Point, size: float, angle: float = 0, opacity: float = 1.0
    ) -> None:
        """`size` is in points to one of the sprite's units; `angle` is in degrees, clockwise."""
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
        """One line, cut short to fit `width`. `anchor` is a Rect attribute; `face` may be bold or code."""
        limit = None if width is None else round(width * self.scale)
        image = _render(text, round(size * self.scale), face, colour[:3], limit)
        area = image.get_rect(**{anchor: self.pixel(at)})
        self._blit(image, area, colour[3] / 255 if len(colour) > 3 else 1.0)
        return FRect([side / self.scale for side in area])

    def text_width(self, text: str, size: float = theme.BODY, face: str = "regular") -> float:
        return _render(text, round(size * self.scale), face, theme.TEXT, None).get_width() / self.scale

    def wrap(
        self, text: str, width: float, size: float = theme.BODY, face: str = "regular"
    ) -> tuple[str, ...]:
        return _wrap(text, round(size * self.scale), face, round(width * self.scale))

    def wrap_listing(self, lines: Sequence[str], width: float, size: float) -> list[str]:
        """Wraps lines for the code face, keeping their indents."""
        columns = max(int(10 * width / self.text_width("0" * 10, size, "code")), 1)
        return [part for line in lines for part in _wrap_code(line, columns)]

    def paragraph(
        self,
        text: str,
        corner: Point,
        width: float,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        face: str = "regular",
    ) -> float:
        """Wrapped text. Returns the y below it."""
        y, step = corner[1], size * LINE_SPACING
        for line in self.wrap(text, width, size, face):
            self.text(line, (corner[0], y + step / 2), size, colour, face=face)
            y += step
        return y

    def _blit(self, image: Surface, area: pygame.Rect, opacity: float) -> None:
        if opacity >= 1:
            self.surface.blit(image, area)
        elif opacity > 0:
            image.set_alpha(round(255 * opacity))
            self.surface.blit(image, area)
            image.set_alpha(255)  # it belongs to a cache


@functools.lru_cache(maxsize=2048)
def _render(text: str, pixels: int, face: str, colour: Colour, limit: int | None) -> Surface:
    font = theme.font(pixels, face)
    text = "".join(letter if letter.isprintable() else " " for letter in text[:400])
    if limit is not None and font.size(text)[0] > limit:
        while text and font.size(text + "…")[0] > limit:
            text = text[:-1]
        text = text.rstrip() + "…"
    return font.render(text if font.size(text)[0] else " ", True, colour)


@functools.lru_cache(maxsize=256)
def _wrap(text: str, pixels: int, face: str, limit: int) -> tuple[str, ...]:
    font, lines = theme.font(pixels, face), [""]
    for word in text.replace("\0", " ").split():
        if lines[-1] and font.size(f"{lines[-1]} {word}")[0] <= limit:
            lines[-1] += f" {word}"
            continue
        if lines[-1]:
            lines.append("")
        for letter in word:  # letter by letter, since a path may be wider than the line
            if lines[-1] and font.size(lines[-1] + letter)[0] > limit:
                lines.append("")
            lines[-1] += letter
    return tuple(lines)


@functools.lru_cache(maxsize=256)
def _wrap_code(line: str, columns: int) -> list[str]:
    return textwrap.wrap(line[:2000], columns, break_on_hyphens=False) or [""]


@functools.lru_cache(maxsize=512)
def _disc(colour: Colour, radius: int, stroke: int) -> Surface:
    image = Surface((2 * radius + 4, 2 * radius + 4), pygame.SRCALPHA)
    image.fill((*colour, 0))
    pygame.draw.aacircle(image, colour, (radius + 2, radius + 2), radius, stroke)
    return image


def _panel(size: tuple[int, int], colour: Colour, corner: int, border: Colour | None, edge: int) -> Surface:
    """Plain drawing for the straight parts, and smooth corners from a small oversampled copy."""

    def draw(size: tuple[int, int], times: int) -> Surface:
        image = Surface((size[0] * times, size[1] * times), pygame.SRCALPHA)
        image.fill((*(border or colour)[:3], 0))
        pygame.draw.rect(image, border or colour, image.get_rect(), border_radius=corner * times)
        if border:
            inner = image.get_rect().inflate(-2 * edge * times, -2 * edge * times)
            pygame.draw.rect(image, colour, inner, border_radius=max(corner - edge, 0) * times)
        return image

    image = draw(size, 1)
    if corner:
        corners = pygame.transform.smoothscale(
            draw((2 * corner, 2 * corner), OVERSAMPLING), (2 * corner, 2 * corner)
        )
        for right, lower in itertools.product((0, 1), repeat=2):
            target = pygame.Rect(right * (size[0] - corner), lower * (size[1] - corner), corner, corner)
            image.fill((0, 0, 0, 0), target)
            image.blit(
                corners, target, (right * corner, lower * corner, corner, corner), pygame.BLEND_RGBA_MAX
            )
    return image


_small_panel = functools.lru_cache(maxsize=512)(_panel)
_large_panel = functools.lru_cache(maxsize=24)(_panel)
