"""The list of recordings."""

import functools
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from pygame import FRect

from ai.messages import N_, joined
from games.app.catalogue import game_of
from games.app.screens.common import logo
from games.app.screens.common.questions import CANCEL, ask, ask_text
from games.app.screens.lab import open_replays_side_by_side
from games.app.screens.live.play import open_watch
from games.app.screens.playback import keys
from games.app.screens.playback.export_dialog import ExportDialog
from games.app.screens.replays import cards
from games.app.screens.replays.filters import FilterRow
from games.engine.language import tr, translate
from games.engine.replay import Replay, descriptions, disk_quota, library, summaries
from games.engine.replay.summaries import Filter, ReplayEntry
from games.engine.storage.user_data import Storage
from games.engine.system.threads import in_background
from games.ui import actions
from games.ui.actions import Action
from games.ui.dialogs import is_done
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import MARGIN, PAD, ROW
from games.ui.tips import draw_tips
from games.ui.window import Scene, Window

COLUMNS, PAGE = 4, 8
CARDS_TOP = logo.TOP + ROW + PAD

NEWER = Action("newer", N_("Newer"), actions.PAGE_UP.keys, pad=(actions.PAD_LEFT_BUMPER,))
OLDER = Action("older", N_("Older"), actions.PAGE_DOWN.keys, pad=(actions.PAD_RIGHT_BUMPER,))
_TIPS = {cards.button_key(action, i + 1): action for action in cards.BUTTONS for i in range(PAGE)}


def _draw_heading(canvas: Canvas, text: str, y: float) -> None:
    canvas.text(text, (canvas.width / 2, y), theme.LARGE, anchor="center", face="bold")


class ReplayList(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.entries: list[ReplayEntry] | None = None  # until they have first been read
        self.listed: list[ReplayEntry] = []  # those that pass the filters
        self.picked: Path | None = None  # the first of two to be seen side by side
        self._filters, self._applied = FilterRow(self), Filter()
        self._thumbnails = cards.Thumbnails()
        self._reading: Future[tuple[list[ReplayEntry], str]] | None = None
        self._page, self._share_read, self._usage = 0, 0.0, ""

    def shown(self) -> None:
        """Reads the list again, since another screen may have changed it. The old list shows meanwhile."""
        self._reading = in_background(self._read)

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        if self._reading and is_done(self._reading):
            reading, self._reading = self._reading, None
            self.entries, self._usage = reading.result()
            self._filters.offer(self.entries)
            self._list()
        if self.entries is None:
            _draw_heading(canvas, tr("Reading your replays"), 330)
            canvas.bar((canvas.width / 2 - 160, 362, 320, 6), self._share_read, theme.ACCENT, theme.RAISED)
        else:
            self._draw_cards(canvas)
            self._draw_paging(canvas)
            self._filters.draw(canvas, logo.TOP)
            if self._filters.filter != self._applied:
                self._page = 0
                self._list()
        logo.page_head(self, canvas, tr("Replays"))
        draw_tips(canvas, self.gui, _TIPS)

    def failed(self) -> None:
        if self.entries is None:
            self.window.remove(self)

    def _read(self) -> tuple[list[ReplayEntry], str]:
        entries = summaries.entries(functools.partial(setattr, self, "_share_read"))
        used, limit = sum(disk_quota.counted().values()) / disk_quota.MEGABYTE, disk_quota.megabytes()
        if limit is None:
            return entries, N_("Automatic recordings take {used:,.1f} MB, with no limit.", used=used)
        return entries, N_(
            "Automatic recordings take {used:,.1f} of {limit:,g} MB. Past that the oldest go, "
            "unless you keep or rename them.",
            used=used,
            limit=limit,
        )

    def _list(self) -> None:
        self._applied = self._filters.filter
        self.listed = [entry for entry in self.entries or () if self._applied.admits(entry)]

    def _draw_cards(self, canvas: Canvas) -> None:
        self._page = max(min(self._page, (len(self.listed) - 1) // PAGE), 0)
        self._thumbnails.begin_frame()
        for i, entry in enumerate(self.listed[self._page * PAGE :][:PAGE]):
            row, column = divmod(i, COLUMNS)
            corner = (MARGIN + column * (cards.WIDTH + PAD), CARDS_TOP + row * (cards.HEIGHT + PAD))
            box, picked = FRect(corner, (cards.WIDTH, cards.HEIGHT)), entry.path == self.picked
            if asked := cards.draw(canvas, self.gui, box, i + 1, entry, self._thumbnails, picked):
                self._handlers()[asked](entry)
        middle = canvas.width / 2
        if not self.entries:
            _draw_heading(canvas, tr("No replays yet"), 360)
            note = tr("Every match is recorded. Play one, and it will be here.")
            canvas.text(note, (middle, 394), colour=theme.MUTED, anchor="center")
        elif not self.listed:
            _draw_heading(canvas, tr("No replay fits these filters"), 350)
            if self.gui.button(canvas, (middle - 110, 384, 220, ROW), tr("Show them all")):
                self._filters.filter = Filter()
        foot = (MARGIN, CARDS_TOP + 2 * cards.HEIGHT + PAD + 30)
        if self.picked:
            advice = tr("Now pick a second replay of the same game, to see the two side by side.")
            canvas.text(advice, foot, colour=theme.ACCENT)
        else:
            canvas.text(translate(self._usage), foot, theme.SMALL, theme.MUTED)

    def _draw_paging(self, canvas: Canvas) -> None:
        right, count, first = canvas.width - MARGIN, len(self.listed), self._page * PAGE
        if not count:
            return
        left = right - cards.WIDTH
        last = min(first + PAGE, count)
        where = tr("{first:,}–{last:,} of {count:,}", first=first + 1, last=last, count=count)
        canvas.text(where, (left + cards.WIDTH / 2, MARGIN + ROW / 2), theme.SMALL, theme.MUTED, "center")
        area = FRect(left, MARGIN, ROW, ROW)
        newer = self.gui.button(canvas, area, NEWER.label, icon=icons.CHEVRON_LEFT, enabled=first > 0)
        area.right = right
        older = self.gui.button(canvas, area, OLDER.label, icon=icons.CHEVRON, enabled=last < count)
        self._page += older - newer + self.input.pressed(OLDER) - self.input.pressed(NEWER) - self.input.wheel

    def _handlers(self) -> dict[Action, Callable[[ReplayEntry], None]]:
        return {
            cards.WATCH: self._watch,
            keys.KEEP: self._keep,
            keys.RENAME: self._rename,
            keys.EXPORT: self._export,
            keys.COMPARE: self._compare,
            keys.DELETE: self._delete,
        }

    def _watch(self, entry: ReplayEntry) -> None:
        replay = Replay(entry.path)
        open_watch(self.window, game_of(replay), replay)

    def _export(self, entry: ReplayEntry) -> None:
        replay = Replay(entry.path)
        self.window.push(ExportDialog(self.window, game_of(replay), replay, len(replay) * 2 // 3))

    def _keep(self, entry: ReplayEntry) -> None:
        library.keep(entry.path, not entry.label.kept)
        entry.label = library.label(entry.path)
        self.shown()

    def _rename(self, entry: ReplayEntry) -> None:
        rename = functools.partial(library.rename, entry.path)
        ask_text(self.window, N_("A name for this replay"), entry.title, library.MAX_TITLE_LENGTH, rename)

    def _compare(self, entry: ReplayEntry) -> None:
        if self.picked and self.picked != entry.path:  # if the two do not go together, the first stays picked
            open_replays_side_by_side(self.window, [self.picked, entry.path])
        self.picked = None if self.picked else entry.path

    def _delete(self, entry: ReplayEntry) -> None:
        def delete() -> None:
            library.delete(entry.path)
            self.picked = None if self.picked == entry.path else self.picked
            self.entries = [other for other in self.entries or () if other.path != entry.path]
            self._list()

        length = descriptions.clock(entry.summary.seconds)
        note = N_("“{title}” ({length}) will be gone for good.", title=entry.title, length=length)
        if entry.path.name in Storage().saved_games():
            note = joined(" ", [note, N_("It is a saved game, which can then no longer be continued.")])
        elif entry.label.kept:
            note = joined(" ", [note, N_("You had marked it to be kept.")])
        ask(self.window, N_("Delete this replay?"), note, {CANCEL: None, N_("Delete"): delete}, theme.ACCENT)
