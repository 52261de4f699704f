"""The live pane: the latest checkpoint plays a round against each of its opponents in turn."""

import collections
import itertools
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from games.app.screens.common.demo import Demo
from games.app.screens.match.reloader import LOOK_EVERY
from games.app.screens.train.sparring import mark_of
from games.engine.brains.loading import load_brain
from games.engine.brains.networks import QTABLE
from games.engine.brains.reloading import WatchedBrain
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.language import tr
from games.engine.names import builtin_map
from games.engine.session.requests import build_setup
from games.engine.setup import Request, Setup
from games.engine.system.threads import in_background
from games.lab.sparring.progress import Result, result_for
from games.lab.training.config import SELF, TrainingConfig
from games.lab.training.recordings import is_recording
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.graphics.theme import GAP, SMALL

CAPTION = 34
RESULTS_SHOWN = 12
_LEARNER = "(learner)"


def opponents_of(game: Game, config: TrainingConfig) -> tuple[str, ...]:
    """A clone meets its teacher, where the two can be rivals."""
    if config.teacher and game.rivals and not is_recording(config.teacher):
        return (config.teacher,)
    return config.opponents or (game.lineups.builtin(game.lineups.first_opponent),)


class LivePreview:
    """Making one may take long, and may be done on any thread."""

    def __init__(self, game: Game, config: TrainingConfig, brain_file: Path) -> None:
        self.game = game
        self.results = collections.deque[Result](maxlen=RESULTS_SHOWN)
        self.brain = load_brain(game, str(brain_file))
        self._watched = WatchedBrain(game, self.brain)
        self._rules = config.rules
        maps = config.maps or (builtin_map(game),)
        self._meetings = itertools.cycle(itertools.product(maps, opponents_of(game, config)))
        self._entrant = game.lineups.facing(_LEARNER, "").index(_LEARNER)
        self._waited = 0.0
        self.demo = Demo(game, self._arrange())
        self._next: Future[Setup] | None = None

    def advance(self, dt: float) -> None:
        series = self.demo.series
        self.demo.play(dt)
        self._waited += dt
        if self._waited > LOOK_EVERY:
            self._waited = 0.0
            self._load_new_checkpoint()
        if series.round_over and not self._next:
            self.results.append(result_for(series.setup.agents[self._agent].team, series.outcomes[-1]))
            self._next = in_background(self._arrange)
        if self._next and self._next.done() and self.demo.rested:
            self.demo.begin(self._next.result())
            self._next = None

    def draw(self, canvas: Canvas) -> None:
        picture = (0, 0, canvas.width, canvas.height - CAPTION)
        self.demo.draw(canvas.part(picture))
        canvas.round_corners(picture, theme.PANEL)
        view, y = self.demo.view, canvas.height - CAPTION / 2 + 2
        canvas.sprite(emblem(view.agent_colour(self._agent)), (7, y), 7)
        learner = tr("The table") if self.brain.kind == QTABLE else tr("The network")
        x = canvas.text(learner, (20, y - 1), SMALL, face="bold").right + GAP
        if not self.game.lineups.plays_alone:
            x = canvas.text(tr("against"), (x, y - 1), SMALL, theme.MUTED).right + GAP
            canvas.sprite(emblem(view.agent_colour(len(view.setup.agents) - 1)), (x + 7, y), 7)
            canvas.text(view.setup.entrants[-1], (x + 20, y - 1), SMALL, face="bold", width=110)
        for age, result in enumerate(reversed(self.results)):
            letter, colour = mark_of(result)
            canvas.text(letter, (canvas.width - 7 - 15 * age, y - 1), SMALL - 1, colour, "center", "bold")

    def close(self) -> None:
        self.demo.close()

    @property
    def _agent(self) -> int:
        return [agent.entrant for agent in self.demo.series.setup.agents].index(self._entrant)

    def _arrange(self) -> Setup:
        map_name, opponent = next(self._meetings)
        request = Request(self.game.lineups.facing(_LEARNER, opponent), map_name, rules=self._rules)
        return build_setup(self.game, request, {_LEARNER: self.brain, SELF: replace(self.brain, name=SELF)})

    def _load_new_checkpoint(self) -> None:
        if not self._watched.saved():
            return
        with suppress(InputError):  # the last one plays on
            self.brain, series = self._watched.read(), self.demo.series
            if not self.brain.outline.get("memory_size"):  # a swap would wipe its memory in mid-round
                series.swap(series.setup.agents[self._agent].brain, self.brain)
