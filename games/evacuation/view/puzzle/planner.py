"""The page on which a person spends a puzzle's budget, before each run."""

from contextlib import suppress
from dataclasses import replace

from pygame import FRect

from ai.messages import N_, joined
from ai.schema import DefinitionError, parse
from games.engine.authoring.listing import new_name
from games.engine.campaign import campaign_of, mission_of
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.files.documents import Heading, yaml_of
from games.engine.language import tr, translate
from games.engine.replay import Replay
from games.engine.setup import Request, Setup
from games.evacuation import puzzles
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.floorplan.puzzle_schema import GUIDES
from games.evacuation.planning import Planning
from games.evacuation.view.layers import layers_after
from games.evacuation.view.puzzle.board import Board
from games.evacuation.view.puzzle.tools import TOOLS
from games.ui import medals, sound
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, ROW, SMALL, Colour
from games.ui.gui import Gui, button_row
from games.ui.pages import Page, PageContext

SIDE, STORY, TOOL_HEIGHT = 340, 76, 36
RUN, HINT, CLEAR, SAVE = N_("Run the drill"), N_("Hint"), N_("Start again"), N_("Save as map")
TAKE_BACK = N_("Click a thing again to take it back.")


class Planner(Page):
    def __init__(self, context: PageContext, request: Request, setup: Setup, accent: Colour) -> None:
        self._context, self._request, self._accent = context, request, accent
        self.planning = Planning(setup.map)
        self.planning.resume(context.profile)
        campaign, mission = campaign_of(context.game), mission_of(context.game, setup)
        self.title = mission.title if mission else setup.map.name
        self._held = campaign.medals(context.profile).get(mission.name, []) if campaign and mission else []
        self.board = Board(context.game, setup, self.planning, accent)
        self._remark: tuple[str, Colour] = ("", theme.MUTED)
        self._recall_last_run(setup.map.name)

    def _recall_last_run(self, map_name: str) -> None:
        profile = self._context.profile
        history = profile.storage.history(profile, game=self._context.game.name)
        if not (last := next((match for match in history if match.map == map_name), None)):
            return
        remark = N_("Your last run: {result}.", result=last.result)
        if last.replay:
            with suppress(InputError):  # the replay may have been deleted
                self.board.last_run = layers_after(Replay(profile.storage.home / last.replay))
                remark = joined(" ", (remark, N_("The colours show where it was crowded.")))
        self._remark = remark, theme.MUTED

    def draw(self, canvas: Canvas, gui: Gui) -> None:
        side = FRect(canvas.width - SIDE, 0, SIDE, canvas.height)
        canvas.panel(side, radius=PAD)
        self._draw_side(canvas.part(side.inflate(-2 * PAD, -2 * PAD)), gui)
        width, puzzle = side.left - PAD, self.planning.puzzle
        canvas.paragraph(translate(N_(puzzle.about)), (0, 0), width, height=STORY - 28)
        remark, colour = self._remark
        canvas.text(translate(remark), (0, STORY - 18), SMALL, colour, face="bold", width=width)
        field = FRect(0, STORY, width, canvas.height - STORY)
        try:
            if self.board.draw(canvas.part(field), gui):
                self._remark = TAKE_BACK, theme.MUTED
        except DefinitionError as error:
            self._context.window.speaker.play(sound.REFUSE)
            self._remark = error.message, theme.BAD
        canvas.round_corners(field, theme.BACKGROUND, PAD)

    def _draw_side(self, canvas: Canvas, gui: Gui) -> None:
        planning = self.planning
        if gui.button(canvas, (0, canvas.height - 48, canvas.width, 48), tr(RUN), self._accent):
            self._run()
        y = 0.0
        for medal, goal in puzzles.goals(planning.floor.drawing).items():
            medals.draw_medal(canvas, (9, y + 11), 9, medal in self._held)
            y = canvas.paragraph(translate(goal.task), (26, y), canvas.width - 26, SMALL) + 4
        left = tr("{left} of {budget} left", left=planning.left, budget=planning.puzzle.budget)
        canvas.text(tr("Budget"), (0, y + 20), face="bold")
        canvas.text(left, (canvas.width, y + 20), colour=self._accent, anchor="midright", face="bold")
        canvas.bar((0, y + 36, canvas.width, 6), planning.left / max(planning.puzzle.budget, 1), self._accent)
        self._draw_tools(canvas.part((0, y + 54, canvas.width, canvas.height - y - 54 - 96)), gui)
        acts = {HINT: self._hint} if planning.puzzle.hint else {}
        acts |= {CLEAR: self._clear, SAVE: self._save}
        words, row = [tr(label) for label in acts], (0, canvas.height - 48 - GAP - 32, canvas.width, 32)
        for word, act, box in zip(words, acts.values(), button_row(canvas, row, words), strict=True):
            if gui.button(canvas, box, word):
                act()

    def _draw_tools(self, canvas: Canvas, gui: Gui) -> None:
        board, y = self.board, 0.0
        for name, price in self.planning.puzzle.prices.items():
            box, tool = FRect(0, y, canvas.width, TOOL_HEIGHT), TOOLS[name]
            touch = gui.area(canvas, box, tool.label)
            lit = theme.blend(theme.RAISED, self._accent, 0.35)
            gui.background(canvas, box, touch, lit if name == board.tool else theme.RAISED)
            ink = theme.TEXT if price <= self.planning.left else theme.MUTED
            canvas.sprite(tool.picture, (22, box.centery), 13)
            canvas.text(tr(tool.label), (46, box.centery), colour=ink, face="bold", width=canvas.width - 130)
            canvas.text(
                tr("costs {price}", price=price), (box.right - 12, box.centery), SMALL, ink, "midright"
            )
            if touch.chosen:
                board.take_up(name, gui)
            y += TOOL_HEIGHT + 4
        if not board.tool:
            return
        y = canvas.paragraph(tr(TOOLS[board.tool].about), (0, y + 4), canvas.width, SMALL, theme.MUTED)
        if board.tool in GUIDES and len(names := self.planning.exits) > 1:
            labels = [tr("Exit: {name}", name=translate(label)) for label in names.values()]
            box = FRect(0, y + GAP, canvas.width, ROW - 6)
            chosen = gui.chooser(canvas, box, key="Exit", options=labels, index=[*names].index(board.exit))
            board.chosen_exit = [*names][chosen]

    def _run(self) -> None:
        self.planning.keep(self._context.profile)
        self._context.play(replace(self._request, map=self.planning.map))

    def _hint(self) -> None:
        self._remark = N_(self.planning.puzzle.hint), theme.WARN

    def _clear(self) -> None:
        self.planning.adopt(())

    def _save(self) -> None:
        """With its plan in a file, a puzzle can go to the Lab and to every command."""
        game, planned = self._context.game, self.planning.map
        name = new_name(game, "plan", "maps")
        body = parse(Drawing, planned.body).model_dump(mode="json", exclude_defaults=True)
        text = yaml_of(Heading(kind="map", game=game.name, about=self.planning.puzzle.about), body)
        folders.write_atomically(folders.home() / game.name / "maps" / f"{name}.yaml", text)
        self._remark = N_("Saved as the map {name}, for the Lab and for other brains.", name=name), theme.GOOD
