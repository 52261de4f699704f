"""Two to four matches on one clock, live or recorded."""

import gc
import sys
from collections.abc import Callable

from pygame import FRect

from ai.messages import N_
from games.app.screens.lab import lanes
from games.app.screens.lab.headline import Headline
from games.app.screens.lab.keys import DIFFERENCE, NEXT_ROUND, ROUND_START, TIPS, SideBySideHelp
from games.app.screens.lab.layout import PaneLayout
from games.app.screens.lab.pane import Pane
from games.app.screens.match import time_bar
from games.app.screens.match.match_screen import MOVES_BETWEEN_TURNS
from games.app.screens.match.playback_clock import PlaybackClock
from games.app.screens.playback import keys, timeline
from games.engine.game import Game
from games.engine.language import tr
from games.engine.replay import descriptions
from games.engine.session.requests import MAX_SEED
from games.engine.storage.user_data import Storage
from games.lab.comparison import Comparison
from games.ui import actions
from games.ui.actions import Action
from games.ui.export.screenshots import view_class
from games.ui.frame_cache import FrameCache
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, SMALL
from games.ui.tips import draw_tips
from games.ui.window import FRAMES_PER_SECOND, Scene, Window

TOP = 56
AFTERMATH = 3.0  # seconds in which the results of a round can be read
PAUSE_SETTING = "pause_at_difference"


class SideBySide(Scene):
    """`restart(seed)` plays the matches again. It is None for recordings."""

    def __init__(
        self, window: Window, game: Game, comparison: Comparison, restart: Callable[[int], None] | None = None
    ) -> None:
        super().__init__(window)
        self.game, self.comparison, self._restart = game, comparison, restart
        self.clock = PlaybackClock(comparison.sources[0].ticks_per_second, self._tick)
        overlays = set(list(view_class(game).overlays)[:1])  # more would crowd a small field
        self.panes = [
            Pane(self, game, comparison, i, self.clock, overlays) for i in range(len(comparison.sources))
        ]
        self.headline = Headline(game, comparison, self.panes)
        self.layout = PaneLayout(self.panes, self.headline, self.gui)
        self._lanes = lanes.Lanes(comparison, self.panes, self.clock)
        self._accent = view_class(game).accent
        self._pauses = bool(Storage().setting(PAUSE_SETTING, False))
        self._top, self._bar, self._frames = FrameCache(), FrameCache(), 0
        self._rested = 0.0
        self._since_tick = 0.0  # seconds of the match's time
        self._hurrying = False  # it runs to the end of the round, since a recording cannot skip ticks
        self.gui.focus_on(timeline.KEY)

    def removed(self) -> None:
        self.comparison.close()

    def failed(self) -> None:
        self.window.remove(self)

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._run(dt)
        self._frames += 1
        turn = None if self.clock.frozen else self._frames % len(self.panes)  # fields move; text can wait
        foot = canvas.height - time_bar.HEIGHT - lanes.HEIGHT
        self._draw_lanes(canvas.part((0, foot, canvas.width, lanes.HEIGHT)))
        bar = canvas.part((0, foot + lanes.HEIGHT, canvas.width, time_bar.HEIGHT))
        self._bar.draw(bar, self.gui, dt, self._draw_bar, rest=turn not in (None, 0))
        divergence = self.headline.here if self.clock.frozen and not self._hurrying else None
        self.layout.draw(canvas.part((0, TOP, canvas.width, foot - TOP)), divergence, turn, dt)
        top = canvas.part((0, 0, canvas.width, TOP))
        self._top.draw(top, self.gui, dt, self._draw_top, rest=turn not in (None, 1))
        time_bar.draw_tip(canvas, self.gui)
        draw_tips(canvas, self.gui, TIPS)
        for action, effect in self._effects().items():
            if self.input.pressed(action):
                effect()

    def seek(self, tick: int) -> None:
        before = self.comparison.tick
        self.comparison.seek(tick)
        if self.comparison.tick != before:
            self._cut()

    def _cut(self) -> None:
        self.clock.freeze(self.clock.frozen and not self._hurrying)  # drops any step that was waiting
        self._rested, self._hurrying = 0.0, False
        for pane in self.panes:
            pane.cut()

    def _run(self, dt: float) -> None:
        now, seconds = self.comparison, self.clock.advance(dt)
        if not self.clock.frozen:
            self._stagger(seconds)
        now.look_ahead()
        for pane in self.panes:
            pane.view.animate(seconds)
            if pane.reload(dt) and self.clock.frozen and now.tick == now.length:
                self.clock.step(pane.source.last_tick(now.round) - now.tick)  # to where the new brain shows
            pane.update()
        if self._hurrying and (now.at_end or not self.clock.stepping):  # it has arrived, or was stopped
            self._hurrying = False
            self.clock.freeze(self.clock.frozen and not now.at_end)
        if now.at_end and now.has_next_round and not (self.clock.frozen or self._lanes.scrubbing):
            self._rested += dt * max(self.clock.speed, 1)
            if self._rested > AFTERMATH:
                self._next_round()

    def _stagger(self, seconds: float) -> None:
        """Runs each match a frame ahead of the one before, so that only one brain decides in each frame."""
        rate, frame = self.clock.ticks_per_second, min(self.clock.speed, 1) / FRAMES_PER_SECOND
        since = min(self._since_tick, 1 / rate - frame)
        self.comparison.stagger([int((since + pane.place * frame) * rate + 0.01) for pane in self.panes])
        self._since_tick += seconds

    def _tick(self) -> bool:
        if self._lanes.scrubbing or not self.comparison.step():
            return False
        for pane in self.panes:
            pane.follow()
        self._since_tick = 0.0
        if self.comparison.tick % self.clock.ticks_per_second == 0:
            gc.freeze()  # a full collection would stall on four panes' recent frames; `warm_up` undoes this
        if self._pauses and self.headline.here and not self._hurrying:
            self.clock.freeze()
        return True

    def _effects(self) -> dict[Action, Callable[[], None]]:
        return {
            keys.PLAY_OR_PAUSE: lambda: self.clock.freeze(not self.clock.frozen),
            keys.STEP_BACK: self._step_back,
            keys.STEP_ON: self.clock.step,
            keys.SLOWER: lambda: self.clock.change_speed(-1),
            keys.FASTER: lambda: self.clock.change_speed(1),
            keys.END: lambda: self.seek(self.comparison.length),
            ROUND_START: self._rewind,
            DIFFERENCE: self._go_to_difference,
            NEXT_ROUND: self._next_round,
            actions.INSPECT: self.layout.toggle,
            actions.NEXT_AGENT: self._inspect_next,
            actions.HELP: lambda: self.window.push(SideBySideHelp(self.window, self.game)),
            actions.BACK: lambda: self.window.remove(self),
        }

    def _inspect_next(self) -> None:
        for pane in self.panes:
            pane.inspector.select_next()

    def _step_back(self) -> None:
        self.seek(self.comparison.tick - 1)
        self.clock.freeze()

    def _step_to_decision(self) -> None:
        def decides_next() -> bool:
            return any(pane.view.inspected in pane.look_back(0).deciding for pane in self.panes)

        most = MOVES_BETWEEN_TURNS if self.game.turn_based else self.clock.ticks_per_second
        self.clock.step(most, decides_next)

    def _rewind(self) -> None:
        if self.comparison.tick < self.clock.ticks_per_second:
            self.comparison.previous_round()
        self.comparison.seek(0)
        self._cut()

    def _go_to_difference(self) -> None:
        """Goes to the first difference or, if the clock stands at one, to the next."""
        ticks, now = [divergence.tick for divergence in self.comparison.divergences], self.comparison.tick
        if ticks:
            later = [tick for tick in ticks if tick > now] if now in ticks and self.clock.frozen else []
            self.seek((later or ticks)[0])
            self.clock.freeze()

    def _next_round(self) -> None:
        now = self.comparison
        if not now.played_out:
            self.seek(now.length)
            self.clock.step(sys.maxsize)
            self._hurrying = True
        elif now.has_next_round:
            now.next_round()
            self._cut()
        elif self._restart:
            self._restart((now.sources[0].setup.seed + 1) % (MAX_SEED + 1))

    def _draw_top(self, canvas: Canvas) -> None:
        gui, now, right = self.gui, self.comparison, canvas.width - GAP
        canvas.fill(theme.BACKGROUND)
        if gui.button(canvas, (GAP, 10, 36, 36), "Back", icon=icons.CHEVRON_LEFT):  # English
            self.window.remove(self)
        self.headline.draw(canvas.part((60, 0, right - 60 - 300, TOP)))
        if now.unlike:
            return
        why = f"{tr('Show why')} ({self.input.control_name(DIFFERENCE)})"
        if gui.button(canvas, (right - 292, 12, 150, 32), why, key="Why", enabled=bool(now.divergences)):
            self._go_to_difference()
        accent = theme.WARN if self._pauses else None
        if gui.button(canvas, (right - 134, 12, 134, 32), tr("Pause at it"), accent):
            self._pauses = not self._pauses
            Storage().set_setting(PAUSE_SETTING, self._pauses)

    def _draw_lanes(self, canvas: Canvas) -> None:
        gui, now, rate = self.gui, self.comparison, self.clock.ticks_per_second
        canvas.fill(theme.PANEL)
        canvas.fill(theme.BORDER, (0, 0, canvas.width, 1))
        self.seek(self._lanes.draw(canvas, gui, FRect(68, 0, canvas.width - 136, lanes.HEIGHT)))
        canvas.text(descriptions.clock(now.tick / rate), (PAD, 23), SMALL, face="bold")
        length = descriptions.clock(now.length / rate)
        canvas.text(length, (canvas.width - PAD, 23), SMALL, theme.MUTED, "midright")

    def _draw_bar(self, bar: Canvas) -> None:
        gui, now = self.gui, self.comparison
        bar.fill(theme.PANEL)
        button = FRect(GAP, time_bar.TOP, 36, time_bar.BUTTON)
        if gui.button(bar, button, "Rewind", icon=icons.REWIND):  # English
            self._rewind()
        if gui.button(bar, button.move(40, 0), "Step back", icon=icons.STEP_BACK):  # English
            self._step_back()
        controls = bar.part((80, 0, time_bar.WIDTH, bar.height))
        time_bar.draw(controls, gui, self.clock, self._accent, self._step_to_decision)
        button = FRect(bar.width - GAP - 176, button.y, 176, button.height)
        ahead = tr("Next round") if now.has_next_round or not self._restart else tr("Next seed")
        ahead = f"{ahead if now.played_out else tr('Finish round')} ({self.input.control_name(NEXT_ROUND)})"
        label = tr("Finishing…") if self._hurrying else ahead
        accent, possible = self._accent if now.at_end else None, now.has_next_round or bool(self._restart)
        if gui.button(bar, button, label, accent, key="Next round", enabled=possible):
            self._next_round()
        if self._restart:
            button = FRect(button.x - GAP - 96, button.y, 96, button.height)
            if gui.button(bar, button, tr("Restart")):
                self._restart(now.sources[0].setup.seed)
        left = 80 + time_bar.WIDTH
        bar.text(self._summary(), (left, button.centery), SMALL, theme.MUTED, width=button.x - left - GAP)

    def _summary(self) -> str:
        setups = [source.setup for source in self.comparison.sources]
        facts = [tr("Round {number}", number=max(pane.look_back(0).frame.round for pane in self.panes) + 1)]
        if self._restart:
            own = setups[0].agents[self.panes[0].agent].entrant
            company = [name for place, name in enumerate(setups[0].entrants) if place != own]
            template = N_("each against {name}") if self.game.rivals else N_("each beside {name}")
            facts += [tr(template, name=name) for name in company[:1]]
        else:
            facts.append("; ".join(map(descriptions.versus, setups)))
        facts.append(", ".join(dict.fromkeys(setup.map.name for setup in setups)))
        facts.append(tr("seed {seed}", seed=", ".join(dict.fromkeys(str(setup.seed) for setup in setups))))
        return "  ·  ".join(facts)
