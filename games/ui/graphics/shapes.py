"""Fast drawing: large fills and copies, and cached pictures of smooth discs and panels."""

import functools
import itertools

import pygame
from pygame import Rect, Surface

from games.ui.graphics.sprites import OVERSAMPLING
from games.ui.graphics.theme import Colour

LARGE = 60_000  # pixels; only a few larger panels are cached
SMALL = 2_000  # pixels; below this, SDL's own fill is fast enough


def fill(surface: Surface, colour: Colour, area: Rect) -> None:
    """SDL's own fill bypasses the processor's cache, which is slow and slows whatever is drawn on top."""
    area = area.clip(surface.get_clip())
    if area.width * area.height < SMALL or surface.get_bytesize() != 4:
        surface.fill(colour, area)
    else:
        pygame.surfarray.pixels2d(surface.subsurface(area))[:] = surface.map_rgb(colour) & 0xFFFFFFFF


def cover(surface: Surface, picture: Surface, corner: tuple[int, int] = (0, 0)) -> Rect:
    """Copies a large opaque picture. SDL's blit would bypass the processor's cache, as its fill does."""
    area = picture.get_rect(topleft=corner).clip(surface.get_clip())
    if not area or surface.get_bytesize() != 4 or surface.get_masks() != picture.get_masks():
        return surface.blit(picture, corner)
    source = picture.subsurface(area.move(-corner[0], -corner[1]))
    pygame.surfarray.pixels2d(surface.subsurface(area))[:] = pygame.surfarray.pixels2d(source)
    return area


def fill_around(surface: Surface, colour: Colour, hole: Rect) -> None:
    width, height = surface.get_size()
    fill(surface, colour, Rect(0, 0, width, hole.top))
    fill(surface, colour, Rect(0, hole.bottom, width, height - hole.bottom))
    fill(surface, colour, Rect(0, hole.top, hole.left, hole.height))
    fill(surface, colour, Rect(hole.right, hole.top, width - hole.right, hole.height))


@functools.lru_cache(maxsize=512)
def disc(colour: Colour, radius: int, stroke: int) -> Surface:
    image = Surface((2 * radius + 4, 2 * radius + 4), pygame.SRCALPHA)
    image.fill((*colour, 0))
    pygame.draw.aacircle(image, colour, (radius + 2, radius + 2), radius, stroke)
    return image


def _panel(size: tuple[int, int], colour: Colour, corner: int, border: Colour | None, edge: int) -> Surface:
    """Fills the straight parts as rectangles, and takes smooth corners from a small oversampled picture."""
    image = Surface(size, pygame.SRCALPHA)
    image.fill(border or colour)
    if border:
        image.fill(colour, image.get_rect().inflate(-2 * edge, -2 * edge))
    if corner:
        corners = _corners(colour, corner, border, edge)
        for right, lower in itertools.product((0, 1), repeat=2):
            target = Rect(right * (size[0] - corner), lower * (size[1] - corner), corner, corner)
            image.fill((0, 0, 0, 0), target)
            source = (right * corner, lower * corner, corner, corner)
            image.blit(corners, target, source, pygame.BLEND_RGBA_MAX)
    return image


@functools.lru_cache(maxsize=256)
def _corners(colour: Colour, corner: int, border: Colour | None, edge: int) -> Surface:
    radius, inset = corner * OVERSAMPLING, edge * OVERSAMPLING
    large = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    large.fill((*(border or colour)[:3], 0))
    pygame.draw.rect(large, border or colour, large.get_rect(), border_radius=radius)
    if border:
        inner = large.get_rect().inflate(-2 * inset, -2 * inset)
        pygame.draw.rect(large, colour, inner, border_radius=max(radius - inset, 0))
    return pygame.transform.smoothscale(large, (2 * corner, 2 * corner))


small_panel = functools.lru_cache(maxsize=1024)(_panel)
large_panel = functools.lru_cache(maxsize=24)(_panel)
