"""The editor's screen: the tools, the sheet and the map's figures, with the way to save and play it."""

import functools
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pkgutil import resolve_name

import pygame
from pygame import FRect

from ai.arrays import Json
from ai.messages import N_
from games.app.screens.common import logo
from games.app.screens.common.questions import ask, ask_text
from games.app.screens.editor.drafts import Drafts, kept_draft
from games.app.screens.editor.map_summary import MapSummary
from games.app.screens.editor.sheet import Sheet
from games.app.screens.live.play import open_play
from games.engine import names
from games.engine.authoring import listing
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.names import builtin_map
from games.engine.session.requests import can_seat, fresh_seed, load_map, load_rules
from games.engine.setup import Request
from games.ui import actions
from games.ui.actions import Action
from games.ui.dialogs import Waiting
from games.ui.editor import MapEditor
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import MARGIN, PAD, ROW, SMALL
from games.ui.gui import button_row
from games.ui.notices import BRIEFLY, Notice, Notices
from games.ui.window import Scene, Window

UNDO = Action("undo_stroke", N_("Undo"), (pygame.KSCAN_Z, pygame.KSCAN_U), pad=(actions.PAD_Y,))
REDO = Action("redo_stroke", N_("Redo"), (pygame.KSCAN_Y,))
PREVIOUS_TOOL = Action(
    "previous_tool", N_("Previous tool"), (pygame.KSCAN_Q,), pad=(actions.PAD_LEFT_BUMPER,)
)
NEXT_TOOL = Action("next_tool", N_("Next tool"), (pygame.KSCAN_E,), pad=(actions.PAD_RIGHT_BUMPER,))

TOOLS_WIDTH, FIGURES_WIDTH, COMMANDS_WIDTH, FOOT = 248, 304, 600, 52
TOOL_COLUMNS, TOOL_HEIGHT = 3, 62
HINTS = {
    "mouse": N_("Right button erases · Wheel zooms · Middle button moves the sheet · Z undoes"),
    "keys": N_("Enter on the sheet, then: arrows move, Enter draws, Delete erases, Q and E change tool"),
    "pad": N_("A on the sheet, then: stick moves, A draws, X erases, bumpers change tool, Y undoes"),
}


def open_editor(window: Window, game: Game, request: Request, saved: Callable[[str], None]) -> None:
    """Opens the request's map. `saved(name)` is called after each save."""

    def prepare() -> tuple[MapEditor, Drafts]:
        editor: MapEditor = resolve_name(view_class(game).editor or "")(load_rules(game, request.rules))
        start = load_map(game, request.map if isinstance(request.map, str) else builtin_map(game))
        seed = fresh_seed() if request.seed is None else request.seed
        return editor, Drafts(game, start.name, editor.draft_of(start, len(request.brains), seed))

    def begin(editor: MapEditor, drafts: Drafts) -> None:
        page = EditorPage(window, editor, drafts, request, saved)
        window.push(page)
        if kept := kept_draft(game):
            page.replace_draft(kept)
            note = N_("You had not saved this one. Undo goes to the map that you have just asked for.")
            title = N_("Here is the map that you were drawing")
            page.notices["file"] = Notice(title, theme.WARN, note, seconds=2 * BRIEFLY)

    window.push(Waiting(window, N_("Opening the editor"), prepare, lambda ready: begin(*ready)))


class EditorPage(Scene):
    def __init__(
        self,
        window: Window,
        editor: MapEditor,
        drafts: Drafts,
        request: Request,
        saved: Callable[[str], None],
    ) -> None:
        super().__init__(window)
        self.game, self.editor, self.drafts = drafts.game, editor, drafts
        self.sheet, self.summary = Sheet(editor, drafts, self.gui), MapSummary(self.game, editor)
        self.notices = Notices()
        self._request, self._saved = request, saved
        self._accent = view_class(self.game).accent
        self._tool, self._time = 0, 0.0

    def replace_draft(self, draft: Json) -> None:
        self.drafts.add(draft)
        self.sheet.refit()

    def failed(self) -> None:
        self.sheet.drop_stroke()

    def removed(self) -> None:
        with suppress(InputError):  # the folder cannot be written, which was reported at the start
            self.drafts.keep_unsaved()

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        canvas = logo.centred(canvas)
        whole = FRect(MARGIN, logo.TOP, canvas.width - 2 * MARGIN, canvas.height - logo.TOP - MARGIN)
        left = FRect(whole.topleft, (TOOLS_WIDTH, whole.height))
        right = FRect(whole.right - FIGURES_WIDTH, whole.y, FIGURES_WIDTH, whole.height)
        middle = FRect(left.right + PAD, whole.y, right.x - left.right - 2 * PAD, whole.height - FOOT)
        for box in (left, right):
            canvas.panel(box, radius=PAD)
        self._draw_tools(canvas.part(left.inflate(-2 * PAD, -2 * PAD)))

        sheet, tool = canvas.part(middle), self.editor.tools()[self._tool]
        self.sheet.draw(sheet, tool.name, dt)
        self.summary.follow(self.drafts.latest)
        if not self.sheet.drawing:
            self.summary.mark(sheet, self.sheet.camera, self._time)
        self.notices.draw(sheet, dt, PAD)
        canvas.round_corners(middle, theme.BACKGROUND, PAD)
        canvas.text(translate(tool.about), (middle.x, middle.bottom + 20), SMALL, width=middle.width)
        hint = tr(HINTS[self.input.device])
        canvas.text(hint, (middle.x, middle.bottom + 42), SMALL, theme.MUTED, width=middle.width)
        self.summary.draw(canvas.part(right.inflate(-2 * PAD, -2 * PAD)))
        self._draw_head(canvas)

    def _draw_tools(self, canvas: Canvas) -> None:
        tools, width = self.editor.tools(), (canvas.width + 4) / TOOL_COLUMNS
        step = self.input.pressed(NEXT_TOOL) - self.input.pressed(PREVIOUS_TOOL)
        self._tool = (self._tool + step) % len(tools)
        bottom = 0.0
        for number, tool in enumerate(tools):
            row, column = divmod(number, TOOL_COLUMNS)
            box = FRect(column * width, row * (TOOL_HEIGHT + 4), width - 4, TOOL_HEIGHT)
            touch, lit = self.gui.area(canvas, box, tool.name), number == self._tool
            self.gui.background(canvas, box, touch, theme.blend(theme.RAISED, self._accent, 0.45 * lit))
            canvas.sprite(tool.icon, (box.centerx, box.y + 23), tool.icon_size)
            colour = theme.TEXT if lit else theme.MUTED
            label_at = (box.centerx, box.bottom - 12)
            canvas.text(translate(tool.name), label_at, SMALL - 1, colour, "center", width=box.width - 4)
            self._tool, bottom = number if touch.chosen else self._tool, box.bottom + PAD
        options = canvas.part((0, bottom, canvas.width, canvas.height - bottom))
        draft = self.editor.draw_options(options, self.gui, tools[self._tool].name, self.drafts.latest)
        self.drafts.add(draft)

    def _draw_head(self, canvas: Canvas) -> None:
        drafts, idle = self.drafts, not self.sheet.drawing
        commands: dict[str, tuple[Callable[[], None], bool, Action | None]] = {
            N_("Undo"): (drafts.undo, bool(drafts.earlier), UNDO),
            N_("Redo"): (drafts.redo, bool(drafts.undone), REDO),
            N_("Start afresh"): (lambda: self.replace_draft(self.editor.blank()), True, None),
            N_("Save"): (self._ask_name, True, None),
            N_("Play"): (self._play, True, None),
        }
        x = canvas.width - MARGIN - COMMANDS_WIDTH
        areas = button_row(canvas, (x, MARGIN, COMMANDS_WIDTH, ROW), [*map(tr, commands)])
        for area, (label, (act, enabled, key)) in zip(areas, commands.items(), strict=True):
            accent = self._accent if label == "Play" else None
            chosen = self.gui.button(canvas, area, tr(label), accent, enabled=enabled)
            if idle and (chosen or (key and self.input.pressed(key))):
                act()
        logo.page_head(self, canvas, self.editor.title, self._leave)
        start = logo.title_end(canvas, self.editor.title)
        name = tr("{name}, changed", name=drafts.name) if drafts.unsaved else drafts.name
        canvas.text(name, (start, MARGIN + ROW / 2 + 3), colour=theme.MUTED, width=x - start - PAD)

    def _play(self) -> None:
        map_file = self.drafts.map_file()
        if self.drafts.unsaved:  # so that its results are not taken for those of the original map
            map_file = replace(map_file, name=f"{map_file.name}-edited")
        brains = self._request.brains if can_seat(self.game, self._request.brains, map_file) else ()
        open_play(self.window, self.game, replace(self._request, map=map_file, brains=brains))

    def _ask_name(self, then: Callable[[], None] = lambda: None) -> None:
        def write(name: str) -> None:
            path = self.drafts.save(name)
            self.notices["file"] = Notice(N_("Saved"), theme.GOOD, str(path), seconds=BRIEFLY)
            self._saved(
                next(each for each, file in names.named_files(self.game, "maps").items() if file == path)
            )
            self.window.remove(prompt)
            then()

        def accept(name: str) -> None:
            if not self.drafts.would_replace(name):
                write(name)
                return
            note = N_(
                "You have a map called {name}. Its file would be written afresh, without any comments.",
                name=name,
            )
            self.window.remove(prompt)
            self._ask(N_("Replace it?"), note, {N_("Replace it"): functools.partial(write, name)})

        self.drafts.map_file()  # raises an error if the map cannot be saved, before the user types a name
        name = self.drafts.suggested_name()
        prompt = ask_text(self.window, N_("What is the map called?"), name, listing.MAX_NAME_LENGTH, accept)

    def _leave(self) -> None:
        def go() -> None:
            self.drafts.discard()
            self.window.remove(self)

        if self.drafts.unsaved:
            choices = {N_("Save it"): lambda: self._ask_name(go), N_("Throw the changes away"): go}
            self._ask(N_("Save the map?"), N_("It has changed since it was last saved."), choices)
        else:
            self.window.remove(self)

    def _ask(self, title: str, note: str, choices: dict[str, Callable[[], None]]) -> None:
        ask(self.window, title, note, {**choices, N_("Go on drawing"): None}, self._accent)
