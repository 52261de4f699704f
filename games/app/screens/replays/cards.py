"""A recording's card in the list: its thumbnail, its facts and its row of buttons."""

import collections
from datetime import datetime
from pathlib import Path

import pygame
from pygame import FRect

from ai.messages import N_
from games.app.catalogue import GAMES, game_of, load_game
from games.app.screens.playback import keys
from games.engine.errors import InputError
from games.engine.language import tr, translate
from games.engine.replay import Replay, descriptions
from games.engine.replay.summaries import ReplayEntry
from games.ui.actions import Action
from games.ui.export import screenshots
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, Colour
from games.ui.gui import Gui

WIDTH, HEIGHT = 292, 246
PICTURE, FOOT, BUTTON = 142, 40, 30
THUMBNAILS_KEPT = 64

WATCH = Action("watch", N_("Watch"))
BUTTONS = {
    keys.KEEP: icons.STAR,
    keys.RENAME: icons.PENCIL,
    keys.EXPORT: icons.EXPORT,
    keys.COMPARE: icons.PANES,
    keys.DELETE: icons.BIN,
}


class Thumbnails:
    """A thumbnail is drawn when it is first seen. Only one is drawn in each frame, so the screen stays smooth."""

    def __init__(self) -> None:
        self._made = collections.OrderedDict[tuple[Path, int, tuple[int, int]], pygame.Surface | None]()
        self._has_time = True

    def begin_frame(self) -> None:
        self._has_time = True

    def get(self, entry: ReplayEntry, size: tuple[int, int]) -> pygame.Surface | None:
        key = (entry.path, entry.size, size)
        if key in self._made:
            self._made.move_to_end(key)
        elif self._has_time:
            self._has_time, self._made[key] = False, _thumbnail(entry.path, size)
            if len(self._made) > THUMBNAILS_KEPT:
                self._made.popitem(last=False)
        return self._made.get(key)


def _thumbnail(path: Path, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        replay = Replay(path)
        return screenshots.picture(game_of(replay), replay, len(replay) * 2 // 3, size, miniature=True)
    except InputError:
        return None


def button_key(action: Action, number: int) -> str:
    return f"{action.name.title()} {number}"


def draw(
    canvas: Canvas,
    gui: Gui,
    box: FRect,
    number: int,
    entry: ReplayEntry,
    thumbnails: Thumbnails,
    picked: bool,
) -> Action | None:
    """Draws the card, and says what the user asked of it."""
    summary, readable = entry.summary, entry.summary.game in GAMES
    key = f"Replay {number}"  # English
    touch = gui.area(canvas, (box.x, box.y, box.width, box.height - FOOT), key)
    ground = theme.blend(theme.PANEL, theme.WHITE, 0.07) if touch.lit else theme.PANEL
    border = theme.WHITE if touch.focused else theme.ACCENT if picked else None
    canvas.panel(box, ground, border=border, border_width=2)
    picture = FRect(box.x + GAP, box.y + GAP, box.width - 2 * GAP, PICTURE)
    canvas.fill(theme.BACKGROUND, picture)
    if not readable:
        canvas.sprite(icons.CROSS.silhouette(theme.BORDER), picture.center, 20)
    elif thumbnail := thumbnails.get(entry, canvas.pixels(picture).size):
        canvas.surface.blit(thumbnail, canvas.pixels(picture))
    canvas.round_corners(picture, ground, 6)

    x, y, width = box.x + 12, picture.bottom + 18, box.width - 24
    canvas.text(translate(entry.title), (x, y), face="bold", width=width)
    if readable:
        game, inside = load_game(summary.game), picture.inflate(-12, -12)
        title, accent = translate(game.presentation.title), screenshots.view_class(game).accent
        _draw_badge(canvas, title, accent, inside, "bottomleft")
        _draw_badge(canvas, descriptions.clock(summary.seconds), theme.TEXT, inside, "bottomright")
        facts = (summary.versus if entry.label.title else "", summary.result, summary.map)
        canvas.text(
            "  ·  ".join(map(translate, filter(None, facts))),
            (x, y + 23),
            theme.SMALL,
            theme.MUTED,
            width=width,
        )
        when = f"{datetime.fromtimestamp(summary.recorded):%Y-%m-%d %H:%M}"
        room = width - len(BUTTONS) * (BUTTON + 4) + 4
        canvas.text(when, (x, box.bottom - GAP - BUTTON / 2), theme.SMALL - 2, theme.MUTED, width=room)
    else:
        advice = tr("It cannot be opened. Choose it to see why.")
        canvas.text(advice, (x, y + 23), theme.SMALL - 1, theme.BAD, width=width)

    asked = WATCH if touch.chosen else None
    lights = {
        keys.KEEP: theme.WARN if entry.label.kept else None,
        keys.COMPARE: theme.ACCENT if picked else None,
    }
    in_focus = gui.focus in (key, *(button_key(action, number) for action in BUTTONS))
    for i, (action, icon) in enumerate(BUTTONS.items()):
        area = (box.right - 4 - (len(BUTTONS) - i) * (BUTTON + 4), box.bottom - GAP - BUTTON, BUTTON, BUTTON)
        usable = readable or action == keys.DELETE
        label = button_key(action, number)
        clicked = gui.button(canvas, area, label, lights.get(action), icon=icon, enabled=usable)
        if clicked or (usable and in_focus and gui.input.pressed(action)):
            asked = action
    return asked


def _draw_badge(canvas: Canvas, text: str, colour: Colour, within: FRect, corner: str) -> None:
    box = FRect(0, 0, canvas.text_width(text, theme.SMALL - 1, "bold") + 14, 22)
    setattr(box, corner, getattr(within, corner))
    canvas.panel(box, theme.fade(theme.INK, 0.85), 6)
    canvas.text(text, (box.centerx, box.centery - 0.5), theme.SMALL - 1, colour, "center", "bold")
