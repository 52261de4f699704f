"""The list of recordings."""

from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import FRect

from games.app.catalogue import GAMES, game_of
from games.app.screens import brand
from games.app.screens.watch import Watch
from games.engine import wording
from games.engine.errors import InputError
from games.engine.replay import Replay, shelf
from games.ui import actions, icons, stills, theme
from games.ui.canvas import Canvas
from games.ui.dialogs import draw_activity, in_background, is_done
from games.ui.theme import GAP, MARGIN, PAD, ROW
from games.ui.window import Scene, Window

COLUMNS, ROWS = 2, 5
THUMBNAIL = (160, 92)
FILTERS = ("All games", *(name.title() for name in GAMES))


@dataclass(frozen=True)
class Entry:
    path: Path
    game: str  # empty if the file cannot be read
    title: str
    result: str
    details: str


def describe(path: Path) -> Entry:
    try:
        replay = Replay(path)
        game, setup = game_of(replay), replay.setup
    except InputError:
        return Entry(path, "", path.name, "It cannot be opened", "Choose it to see why")
    when = f"{replay.recorded.astimezone():%d %b, %H:%M}"
    details = f"{game.title}  ·  {setup.map.name}  ·  {wording.clock(replay.seconds)}  ·  {when}"
    return Entry(path, game.name, wording.versus(setup), wording.result(replay), details)


class ReplayList(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._entries = in_background(lambda: [describe(path) for path in shelf.recordings()])
        self._thumbnails: dict[Path, pygame.Surface | None] = {}
        self._filter = self._page = 0
        self._time = 0.0

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = brand.centred(canvas)
        self._time += dt
        if is_done(self._entries):
            self._draw_list(canvas)
            brand.page_head(self, canvas, "Replays")
        else:
            draw_activity(canvas, FRect(canvas.width / 2 - 160, canvas.height / 2, 320, 6), self._time)

    def failed(self) -> None:
        if self._entries.exception():
            self.window.remove(self)

    def _draw_list(self, canvas: Canvas) -> None:
        entries = [
            entry
            for entry in self._entries.result()
            if FILTERS[self._filter].lower() in ("all games", entry.game)
        ]
        pages = max(1, -(-len(entries) // (COLUMNS * ROWS)))
        self._page = min(max(self._page, 0), pages - 1)
        shown = entries[self._page * COLUMNS * ROWS :][: COLUMNS * ROWS]
        if missing := [entry for entry in shown if entry.path not in self._thumbnails]:
            self._thumbnails[missing[0].path] = _thumbnail(
                missing[0].path
            )  # one a frame keeps the screen alive
        width = (canvas.width - 2 * MARGIN + PAD) / COLUMNS
        for i, entry in enumerate(shown):
            box = FRect(
                MARGIN + i % COLUMNS * width, brand.TOP + i // COLUMNS * 120, width - PAD, THUMBNAIL[1] + PAD
            )
            self._draw_entry(canvas, box, entry, f"Replay {i + 1}")
        if not entries:
            canvas.text("No replays yet", (canvas.width / 2, 330), theme.LARGE, anchor="center", face="bold")
            note = "Every match is recorded. Play one, and it will be here."
            canvas.text(note, (canvas.width / 2, 364), colour=theme.MUTED, anchor="center")

        gui, right = self.gui, canvas.width - MARGIN
        self._filter = gui.chooser(canvas, (right - 452, MARGIN, 220, ROW), "Filter", FILTERS, self._filter)
        canvas.text(
            f"Page {self._page + 1} of {pages}",
            (right - 108, MARGIN + ROW / 2),
            theme.SMALL,
            theme.MUTED,
            "center",
        )
        newer = gui.button(
            canvas, (right - 216, MARGIN, ROW, ROW), "Newer", icon=icons.CHEVRON_LEFT, enabled=self._page > 0
        )
        older = gui.button(
            canvas,
            (right - ROW, MARGIN, ROW, ROW),
            "Older",
            icon=icons.CHEVRON,
            enabled=self._page < pages - 1,
        )
        keys = self.input.pressed(actions.PAGE_DOWN) - self.input.pressed(actions.PAGE_UP)
        self._page += older - newer + keys - self.input.wheel

    def _draw_entry(self, canvas: Canvas, box: FRect, entry: Entry, key: str) -> None:
        touch = self.gui.area(canvas, box, key)
        self.gui.plate(canvas, box, touch, theme.PANEL)
        picture = FRect((box.x + GAP, box.y + GAP), THUMBNAIL)
        if thumbnail := self._thumbnails.get(entry.path):
            canvas.image(pygame.transform.smoothscale(thumbnail, canvas.pixels(picture).size), picture.center)
        else:
            canvas.fill(theme.BACKGROUND, picture)
        x, width = picture.right + PAD, box.right - picture.right - 2 * PAD
        canvas.text(entry.title, (x, box.y + 26), theme.LARGE, face="bold", width=width)
        canvas.text(
            entry.result, (x, box.y + 56), colour=theme.TEXT if entry.game else theme.BAD, width=width
        )
        canvas.text(entry.details, (x, box.y + 82), theme.SMALL, theme.MUTED, width=width)
        if touch.chosen:
            replay = Replay(entry.path)
            self.window.push(Watch(self.window, game_of(replay), replay))


def _thumbnail(path: Path) -> pygame.Surface | None:
    try:
        replay = Replay(path)
        size = (2 * THUMBNAIL[0], 2 * THUMBNAIL[1])
        return stills.picture(game_of(replay), replay, len(replay) * 2 // 3, size, miniature=True)
    except InputError:
        return None
