"""A match as a window plays it: one round at a time, until a team has won enough of them."""

import collections
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from games.engine.controllers import Command, Controller, PersonController, brain_controllers
from games.engine.errors import InputError
from games.engine.frame import Frame
from games.engine.game import Game, Outcome
from games.engine.match import Match
from games.engine.moment import RECENT_SECONDS, Moment
from games.engine.reloading import with_brain
from games.engine.replay import Recorder, Replay, shelf
from games.engine.setup import BrainFile, Setup


class Series:
    """`ask(agent)` gives a person's command, or None while they think. Close it when done with it."""

    def __init__(
        self,
        game: Game,
        setup: Setup,
        ask: Callable[[int], Command | None] = lambda agent: None,
        recorder: Recorder | None = None,
    ) -> None:
        self.game = game
        self.setup = setup  # as it began: every round's world is made from this
        self.latest = setup  # with the brains that have been swapped in since
        self.ask = ask
        self.recorder = recorder
        self.wins = [0] * setup.teams
        self.outcomes: list[Outcome] = []
        self._people = [PersonController(agent, lambda agent: self.ask(agent)) for agent in setup.humans]
        self.recent = collections.deque[Moment](maxlen=RECENT_SECONDS * game.ticks_per_second + 1)
        self._begin_round()

    @property
    def frame(self) -> Frame:
        return self.recent[-1].frame

    @property
    def round_over(self) -> bool:
        return self.match.finished

    @property
    def over(self) -> bool:
        goal = self.game.first_to(self.setup)
        # Enough rounds for every team to come close; without a cap, endless draws would never end it.
        enough = 1 if goal == 1 else (self.setup.teams + 1) * goal
        return max(self.wins) >= goal or len(self.outcomes) >= enough

    def next_round(self) -> Frame:
        self.close()
        return self._begin_round()

    def step(self) -> Frame | None:
        """The next frame, or None while a person or a slow brain thinks."""
        if self.match.step():
            return self._publish()
        self.flush()  # the autosave: whatever a person sees is on disk
        return None

    def swap(self, number: int, brain: BrainFile) -> None:
        """Puts `brain` in the place of `setup.brains[number]`, with an empty memory. Its traits are not used."""
        latest = with_brain(self.latest, number, brain)
        others = [index for index, agent in enumerate(latest.agents) if agent.brain != number]
        [fresh] = brain_controllers(self.game, latest, self.match.rounds, skip=others)
        [old] = [controller for controller in self.match.controllers if controller.agents == fresh.agents]
        old.close()
        self.match.controllers = [fresh if each is old else each for each in self.match.controllers]
        self.latest = latest
        # Shown at once, since time may be frozen. The recording keeps what the old brain thought.
        frame = replace(self.frame, thoughts=self.match.frame().thoughts)
        self.recent[-1] = replace(self.recent[-1], frame=frame, setup=latest)
        if self.recorder and not self.over:
            self.recorder.swap(number, brain)

    def close(self) -> None:
        self.match.close()

    def flush(self) -> None:
        if self.recorder:
            self.recorder.flush()

    def catch_up(
        self, replay: Replay, own_copy: Callable[[int, BrainFile], BrainFile] = lambda number, brain: brain
    ) -> None:
        """Plays a recording's commands again, with the brains ticking along to rebuild their memory.

        `own_copy(number, brain)` gives what to run in place of a brain that the recording swaps in.
        """
        for index in range(1, len(replay) + 1):  # one more, for a swap after the last frame
            for swap in replay.swaps:
                if swap.frame == index:
                    self.swap(swap.number, own_copy(swap.number, swap.brain))
            if index < len(replay):
                self._repeat(replay, index)
        self.flush()

    def _repeat(self, replay: Replay, index: int) -> None:
        recorded = replay[index]
        if recorded.tick == 0:
            self.next_round()
            return
        deciding = self.match.look()
        for controller in self.match.controllers[len(self._people) :]:
            controller.control(self.match, deciding)  # not hurried, so a slow brain is waited for
        self.match.commands[0] = recorded.commands
        self.match.advance()
        if replay.checksums.get(index) not in (None, self.match.world.checksum(0)):
            raise InputError(f"{replay.path}: the game cannot be continued, because the rules have changed")
        self._publish()

    def _begin_round(self) -> Frame:
        rounds = range(len(self.outcomes), len(self.outcomes) + 1)
        # The world first: if it refuses the setup, no brain has yet started anything that needs closing.
        self.match = Match(self.game, self.setup, rounds, controllers=[])
        controllers: list[Controller] = [*self._people, *brain_controllers(self.game, self.latest, rounds)]
        self.match.controllers = controllers
        return self._publish()

    def _publish(self) -> Frame:
        if self.round_over:
            outcome = self.match.world.outcome(0)
            self.outcomes.append(outcome)
            if outcome.winner is not None:
                self.wins[outcome.winner] += 1
        deciding = tuple(np.flatnonzero(self.match.world.deciding()[0]).tolist())
        self.recent.append(Moment(self.match.frame(wins=self.wins), self.latest, deciding))
        if self.recorder:
            self.recorder.add(self.frame, self.match.world)
            if self.over:
                self.recorder.finish()
        return self.frame


class RecordedSeries(Series):
    """Every match in a window goes to the user's replays."""

    def __init__(self, game: Game, setup: Setup) -> None:
        self.recording = shelf.new_path(game.name)
        super().__init__(game, setup, recorder=Recorder(self.recording, game, setup))
