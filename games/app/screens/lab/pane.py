"""One match of a comparison: its name, its field, its running figures and its inspector."""

import functools

from pygame import FRect

from games.app.screens.lab.small_inspector import SmallInspector
from games.app.screens.match.debugger import PAUSED, Debugger
from games.app.screens.match.live_parameters import LiveParameters
from games.app.screens.match.match_screen import edit_brain
from games.app.screens.match.playback_clock import PlaybackClock
from games.app.screens.match.reloader import Reloader
from games.engine.debug_frame import DebugFrame
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.world import Outcome
from games.lab.comparison import Comparison
from games.lab.match_source import LiveSource
from games.ui import actions
from games.ui.export import screenshots
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.graphics.theme import GAP, PAD, SMALL, Colour
from games.ui.gui import button_row
from games.ui.inspector import Inspection, Inspector, draw_kind
from games.ui.inspector.conditions import number
from games.ui.notices import Notices
from games.ui.view import Viewing
from games.ui.window import Scene

HEAD, FIGURES = 38, 42
STAT_LINE = 19
LETTERS = "ABCD"


class Pane:
    def __init__(
        self,
        scene: Scene,
        game: Game,
        comparison: Comparison,
        place: int,
        clock: PlaybackClock,
        overlays: set[str],
    ) -> None:
        """All the panes share `overlays`, so that one switch serves them all."""
        self.place, self.source = place, comparison.sources[place]
        self.agent = comparison.agents[0]
        self.view = screenshots.view_class(game)(self.source.setup, Viewing(miniature=True))
        self.notices = Notices()
        self._comparison, self._rivals, self._crowd = comparison, game.rivals, game.crowd
        self.inspector = Inspector(
            self.view,
            Inspection(self.agent, overlays=overlays),
            (self.source.senses, self.source.channels),
            self.look_back,
            self.source.ticks_per_second,
            game.turn_based,
            functools.partial(edit_brain, self.notices),
        )
        self._debugger = Debugger(self.inspector, clock, self.notices)
        self._swappers: tuple[LiveParameters | Reloader, ...] = ()
        if isinstance(self.source, LiveSource):
            reloader = Reloader(self.source.series, self.notices)
            parameters = LiveParameters(scene.window, self.source.series, reloader, self.notices)
            self.inspector.editor, self._swappers = parameters, (parameters, reloader)
        self._gui, self._field = scene.gui, FRect()
        self.small_inspector = SmallInspector(self.inspector, self.agent, scene.gui)
        self._shown = self.look_back(0)
        screenshots.react(self.view, self._shown)

    @property
    def name(self) -> str:
        return self.look_back(0).setup.brain_of(self.agent).name

    @property
    def outcome(self) -> Outcome | None:
        """The round's outcome, once the clock has reached the end of the round."""
        source, now = self.source, self._comparison
        own_round = min(now.round, len(source.ends) - 1)
        ended = own_round < len(source.outcomes) and now.tick >= source.last_tick(now.round)
        return source.outcomes[own_round] if ended else None

    def look_back(self, ticks: int) -> DebugFrame:
        source, now = self.source, self._comparison
        own_round = min(now.round, len(source.ends) - 1)
        last = source.last_tick(own_round)
        return source.moment(own_round, (min(now.tick, last) if source.has(now.round) else last) - ticks)

    def follow(self) -> None:
        """Call this when the clock has moved on by one tick."""
        before, self._shown = self._shown, self.look_back(0)
        if self._shown.frame.tick == before.frame.tick:
            return
        screenshots.react(self.view, self._shown)
        self._debugger.check_breakpoints(before, self._shown)
        self._debugger.stop_at_a_new_fault(self._shown)

    def cut(self) -> None:
        """Call this when the clock has jumped to another time."""
        self._shown = self.look_back(0)
        self.view.cut()
        self.view.change_setup(self._shown.setup)
        self.notices.pop(PAUSED, None)

    def reload(self, dt: float) -> bool:
        """Says whether a saved file, or a slider's new value, has changed a brain."""
        swapped = [each.update(dt) for each in self._swappers]
        return any(swapped)

    def update(self) -> None:
        first = next(iter(self._comparison.divergences), None)
        if self._crowd and first and first.agent != self.agent:  # watch whoever differs first
            self.agent = self.small_inspector.agent = first.agent
            self.inspector.select(first.agent)
        self._debugger.update(self.look_back(0), self._gui.input.key_name(actions.FREEZE))

    def draw_head(self, canvas: Canvas, enlarged: bool) -> bool:
        """Draws the pane's title, and says whether its Enlarge button was pressed."""
        y, button = HEAD / 2, FRect(canvas.width - 34, 6, 28, 26)
        canvas.text(LETTERS[self.place], (PAD, y), colour=theme.MUTED, anchor="center", face="bold")
        canvas.sprite(emblem(self.view.agent_colour(self.agent)), (38, y + 1), 7)
        name = canvas.text(self.name, (52, y), theme.LARGE - 2, face="bold", width=button.left - 60)
        brain = self.look_back(0).setup.brain_of(self.agent)
        draw_kind(canvas, brain, (name.right + GAP, y + 1), button.left - GAP)
        accent = self.view.accent if enlarged else None
        key = f"Enlarge {LETTERS[self.place]}"  # English
        return self._gui.button(canvas, button, key, accent, icon=icons.LENS)

    def draw_field(self, canvas: Canvas, dt: float) -> None:
        frame, input = self.look_back(0).frame, self._gui.input
        if self._field != canvas.rect:  # a camera that follows would not catch up while time is frozen
            self._field = canvas.rect
            self.view.camera.cut()
        self.view.draw(canvas, frame)
        if outcome := self.outcome:
            self._draw_outcome(canvas, outcome)
        self.notices.draw(canvas, dt, top=GAP)
        pointer = input.pointer(canvas)
        if not canvas.rect.collidepoint(pointer):
            return
        if input.wheel:
            self.view.camera.zoom_at(pointer, input.wheel)
        if input.held(actions.DRAG):
            self.view.camera.drag(input.mouse_movement)
        if input.pressed(actions.CLICK) and (agent := self.view.agent_at(pointer, frame)) is not None:
            self.inspector.select(agent)

    def draw_figures(self, canvas: Canvas) -> None:
        figures = self.view.figures(self.look_back(0).frame, self.agent)
        labels = [translate(label) for label in figures]
        cells = button_row(canvas, (0, 0, canvas.width, 0), labels, gap=0) if labels else []
        for label, figure, cell in zip(labels, figures.values(), cells, strict=True):
            canvas.text(figure, (cell.centerx, 13), anchor="center", face="bold")
            canvas.text(label, (cell.centerx, 31), SMALL - 2, theme.MUTED, "center", width=cell.width - 2)

    def verdict(self, outcome: Outcome) -> tuple[str, Colour]:
        if not self._rivals:
            words = translate(outcome.summary) or tr("scored {score:g}", score=outcome.scores[self.agent])
            return words[0].upper() + words[1:], self.view.accent
        if outcome.winner is None:
            return tr("Drew"), theme.MUTED
        won = outcome.winner == self.source.setup.agents[self.agent].team
        return (tr("Won"), theme.GOOD) if won else (tr("Lost"), theme.BAD)

    def _draw_outcome(self, canvas: Canvas, outcome: Outcome) -> None:
        stats = {name: value for name, value in outcome.agent_stats[self.agent].items() if value is not None}
        shown = list(stats.items())[-int((canvas.height - 48) // STAT_LINE) :]
        box = FRect(0, 0, 232, 42 + len(shown) * STAT_LINE)
        box.center = canvas.rect.center
        canvas.panel(box, theme.fade(theme.INK, 0.86))
        words, colour = self.verdict(outcome)
        if not self.source.has(self._comparison.round):
            words = tr("{result} in round {number}", result=words, number=self.look_back(0).frame.round + 1)
        canvas.text(words, (box.centerx, box.y + 18), theme.LARGE, colour, "center", "bold", box.width - GAP)
        for i, (name, value) in enumerate(shown):
            y = box.y + 44 + i * STAT_LINE
            label = tr(self.view.stat_names.get(name, name))
            canvas.text(label, (box.x + PAD, y), SMALL - 1, theme.MUTED, width=156)
            canvas.text(number(float(value)), (box.right - PAD, y), SMALL - 1, anchor="midright", face="bold")
