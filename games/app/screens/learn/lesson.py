"""Draws a lesson, which is Markdown: headings, paragraphs, lists, code and pictures."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

import pygame
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from pygame import FRect

from games.ui.graphics import theme
from games.ui.graphics.canvas import LINE_SPACING, Canvas
from games.ui.graphics.theme import BODY, GAP, LARGE, PAD, SMALL, Colour
from games.ui.inspector.page import Column

INDENT, CODE_LINE = 28, 20
PICTURE_HEIGHT = 330  # at most


class _Words(NamedTuple):
    """Words in one style, on one line."""

    text: str
    x: float
    y: float
    size: float
    colour: Colour
    face: str


class Lesson:
    """It is laid out once for each size of window."""

    def __init__(self, markdown: str, folder: Path) -> None:
        self._blocks = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).parse(markdown)).children
        self._folder = folder
        self._size = (0.0, 0.0)
        self.title = ""
        if self._blocks and self._blocks[0].tag == "h1":
            self.title, self._blocks = self._blocks[0].children[0].content, self._blocks[1:]

    def draw(self, page: Column) -> None:
        canvas, width = page.canvas, page.row(0).width
        if self._size != (width, canvas.scale):
            self._size, self._layout = (width, canvas.scale), _Layout(canvas, width, self._folder)
            self._layout.add_blocks(self._blocks, 0)
        left, top = page.row(self._layout.y).topleft
        for box in self._layout.boxes:
            if page.shows(area := box.move(left, top)):
                canvas.panel(area, theme.INK, 6)
        for box, picture in self._layout.pictures:
            if page.shows(area := box.move(left, top)):
                canvas.panel(area.inflate(2 * PAD, PAD), theme.WHITE)
                canvas.image(picture, area.center)
        for text, x, y, size, colour, face in self._layout.words:
            if -size < top + y < canvas.height + size:
                canvas.text(text, (left + x, top + y), size, colour, face=face)


class _Layout:
    def __init__(self, canvas: Canvas, width: float, folder: Path) -> None:
        self._canvas, self._width, self._folder = canvas, width, folder
        self.words: list[_Words] = []
        self.boxes: list[FRect] = []
        self.pictures: list[tuple[FRect, pygame.Surface]] = []
        self.y = float(GAP)

    def add_blocks(self, blocks: list[SyntaxTreeNode], left: float) -> None:
        for block in blocks:
            match block.type:
                case "heading":
                    self.y += GAP
                    self._add_text(block, left, LARGE, theme.ACCENT, "bold")
                case "paragraph":
                    self._add_text(block, left, BODY, theme.TEXT, "regular")
                case "fence" | "code_block":
                    self._add_code(block.content, left)
                case "bullet_list" | "ordered_list":
                    for item in block.children:
                        mark, middle = f"{item.info}." if item.info else "•", self.y + BODY * LINE_SPACING / 2
                        self.words.append(_Words(mark, left + 4, middle, BODY, theme.MUTED, "bold"))
                        self.add_blocks(item.children, left + INDENT)
                case _:
                    self.add_blocks(block.children, left + INDENT)

    def _add_text(self, block: SyntaxTreeNode, left: float, size: float, colour: Colour, face: str) -> None:
        x, step = left, size * LINE_SPACING
        for word in _words_of(block, size, colour, face):
            width = [self._canvas.text_width(part.text, part.size, part.face) for part in word]
            if x > left and x + sum(width) > self._width:
                x, self.y = left, self.y + step
            for part, length in zip(word, width, strict=True):
                self.words.append(part._replace(x=x, y=self.y + step / 2))
                x += length
            x += self._canvas.text_width(" ", size)
        self.y += (step if x > left else 0) + (GAP / 2 if block.hidden else GAP + 2)
        for node in block.walk():
            if node.type == "image":
                self._add_picture(self._folder / unquote(str(node.attrs["src"])), node.content)

    def _add_code(self, code: str, left: float) -> None:
        width = self._width - left
        lines = self._canvas.wrap_listing(code.splitlines(), width - 2 * PAD, SMALL)
        self.boxes.append(box := FRect(left, self.y, width, len(lines) * CODE_LINE + PAD))
        for row, line in enumerate(lines):
            self.words.append(
                _Words(line, left + PAD, box.y + GAP + (row + 0.5) * CODE_LINE, SMALL, theme.TEXT, "code")
            )
        self.y = box.bottom + GAP + 2

    def _add_picture(self, path: Path, description: str) -> None:
        try:
            picture = pygame.image.load(path)
        except (OSError, pygame.error):
            self._add_code(f"{description} ({path.name}?)", 0)
            return
        box = FRect(picture.get_rect()).fit((PAD, 0, self._width - 2 * PAD, PICTURE_HEIGHT))
        box.top = self.y + GAP
        colours = pygame.Surface(picture.get_size(), pygame.SRCALPHA)  # a palette cannot be scaled smoothly
        colours.blit(picture)
        self.pictures.append((box, pygame.transform.smoothscale(colours, self._canvas.pixels(box).size)))
        self.y = box.bottom + PAD + GAP


def _words_of(block: SyntaxTreeNode, size: float, colour: Colour, face: str) -> list[list[_Words]]:
    """A line breaks only at a space, so a word may have parts in several styles, as `code`, has."""
    words: list[list[_Words]] = [[]]
    for run in _runs(block, _Words("", 0, 0, size, colour, face)):
        for text in re.findall(r"\s+|\S+", run.text):
            if text.isspace():
                words.append([])
            else:
                words[-1].append(run._replace(text=text))
    return [word for word in words if word]


def _runs(node: SyntaxTreeNode, style: _Words) -> Iterator[_Words]:
    match node.type:
        case "image":
            return
        case "text" | "softbreak" | "hardbreak":
            yield style._replace(text=node.content if node.type == "text" else " ")
        case "code_inline":
            yield style._replace(text=node.content, size=style.size - 1, colour=theme.WARN, face="code")
        case "strong" | "em":
            style = style._replace(face="bold")
    for child in node.children:
        yield from _runs(child, style)
