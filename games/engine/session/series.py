"""A match as a window plays it: one round at a time, until a team has won enough of them."""

import collections
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from ai.brain import REST
from ai.messages import N_
from ai.schema import DefinitionError
from games.engine.brains.seating import brain_controllers
from games.engine.controllers import Command, PersonController
from games.engine.debug_frame import RECENT_SECONDS, DebugFrame
from games.engine.errors import InputError
from games.engine.frame import Frame, WorldCommand
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.replay import Replay, descriptions
from games.engine.replay.disk_quota import Claim
from games.engine.session.recorder import Recorder
from games.engine.session.verify import mismatch
from games.engine.setup import BrainFile, Setup, with_brain
from games.engine.world import Outcome

OwnCopy: TypeAlias = Callable[[int, BrainFile], BrainFile | None]
"""Given a recorded brain and its number, it returns what to run in its place, or None to run nothing."""


class Series:
    """`ask(agent)` gives a person's command, or None while they think. Close it when done with it.

    The brains whose numbers are `vacant` do not run until they are swapped: a recording gives their commands.
    `opening` is that recording's first frame, which need not be of round 0.
    """

    def __init__(
        self,
        game: Game,
        setup: Setup,
        ask: Callable[[int], Command | None] = lambda agent: None,
        recorder: Recorder | None = None,
        vacant: Collection[int] = (),
        opening: Frame | None = None,
    ) -> None:
        self.game = game
        self.setup = setup  # as it began: every round's world is made from this
        self.latest = setup  # with the brains that have been swapped in since
        self.ask = ask
        self.recorder = recorder
        self.wins = [0] * setup.teams
        self.outcomes: list[Outcome] = []
        self._vacant, self._first_round = set(vacant), opening.round if opening else 0
        self.recent = collections.deque[DebugFrame](maxlen=RECENT_SECONDS * game.ticks_per_second + 1)
        self._begin_round(opening)

    @property
    def frame(self) -> Frame:
        return self.recent[-1].frame

    @property
    def round_over(self) -> bool:
        return self.match.finished

    @property
    def over(self) -> bool:
        return self.game.presentation.is_over(self.setup.rules, self.wins, len(self.outcomes))

    def next_round(self, recorded: Frame | None = None) -> Frame:
        self.match.close()
        return self._begin_round(recorded)

    def step(self) -> Frame | None:
        """Returns the next frame, or None while a person or a slow brain thinks."""
        if self.match.step():
            return self._publish()
        self.flush()  # the autosave: whatever a person sees is on disk
        return None

    def apply_world_command(self, command: WorldCommand) -> None:
        self.match.apply_world_command(command)

    def swap(self, number: int, brain: BrainFile, runs: bool = True) -> None:
        """Puts `brain` in the place of `setup.brains[number]`, with an empty memory. Its traits are not used."""
        latest = with_brain(self.latest, number, brain)
        fresh = self._controllers(latest, {number} if runs else set())
        old = [each for each in self.match.controllers if latest.agents[each.agents[0]].brain == number]
        for controller in old:
            controller.close()
        seated = [*(each for each in self.match.controllers if each not in old), *fresh]
        seated.sort(key=lambda each: latest.agents[each.agents[0]].brain)
        self.match.controllers = sorted(seated, key=lambda each: not isinstance(each, PersonController))
        self.latest = latest
        self._vacant = self._vacant - {number} if runs else self._vacant | {number}
        if brain.is_person:
            self.match.choices[:, :, latest.humans] = REST  # a person uses no skills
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
        self,
        replay: Replay,
        own_copy: OwnCopy = lambda number, brain: brain,
        until: int | None = None,
        report: Callable[[float], None] = lambda share: None,
    ) -> None:
        """Plays a recording's commands again, while the brains run too and so rebuild their memory.

        It stops at the frame `until`, or else the last. `report` hears how much of the work is done.
        """
        last = len(replay) if until is None else until  # one more, for a swap after the last frame
        last_round = replay[min(last, len(replay) - 1)].round
        # Memory lasts for one round, so the earlier ones need no brains, if what those sensed can be copied.
        same_senses = replay.senses == list(self.game.vocabulary.senses)
        self._compare(replay, 0)
        for index in range(1, last + 1):
            report(index / last)
            for swap in replay.swaps:
                if swap.frame == index:
                    # Agents that shared the brain there may have one each here.
                    pairs = zip(self.setup.agents, replay.setup.agents, strict=True)
                    for number in sorted({here.brain for here, there in pairs if there.brain == swap.number}):
                        own = own_copy(number, swap.brain)
                        self.swap(number, own or swap.brain, runs=own is not None)
            if index < len(replay):
                self._repeat(replay, index, thinking=replay[index].round == last_round or not same_senses)
                if index in replay.checksums or index == last:
                    self._compare(replay, index)
        self.flush()

    def _repeat(self, replay: Replay, index: int, thinking: bool) -> None:
        recorded = replay[index]
        if (recorded.tick == 0) != self.round_over or recorded.commands.shape != self.match.commands[0].shape:
            raise self._divergence_error(replay, index)
        if recorded.tick == 0:
            self.next_round(recorded)
            return
        if thinking:
            deciding = self.match.update_senses()
            for controller in self.match.controllers:
                if not isinstance(controller, PersonController):
                    controller.control(self.match, deciding)  # this waits for a slow brain
        else:
            self.match.senses[:, 0] = recorded.senses.T
        if replay.channels == {name: list(skills) for name, skills in self.game.vocabulary.channels.items()}:
            self.match.choices[:, 0] = recorded.choices.T
        self.match.commands[0] = recorded.commands
        for command in recorded.directions:
            self.apply_world_command(command)
        self.match.advance()
        self._publish(recorded)

    def _compare(self, replay: Replay, index: int) -> None:
        if mismatch(self.match.world, replay, index):
            raise self._divergence_error(replay, index)

    def _divergence_error(self, replay: Replay, index: int) -> InputError:
        old, new = replay.rules_version, self.game.rules_version
        cause = N_("the rules or the file have changed")
        if old != new:
            cause = N_("the rules have changed (from version {old} to {new})", old=old, new=new)
        problem = N_(
            "{path}: the game cannot be continued, because {cause}: by {clock} its commands lead somewhere else"
        )
        clock = descriptions.clock(index / replay.ticks_per_second)
        return InputError(problem, path=replay.path, cause=cause, clock=clock)

    def _controllers(self, setup: Setup, numbers: Collection[int]) -> list[Controller]:
        """Makes controllers for the brains with these numbers. People come first, so that no brain has to wait."""
        others = [index for index, agent in enumerate(setup.agents) if agent.brain not in numbers]
        people = [agent for agent in setup.humans if agent not in others]
        return [
            *(PersonController(agent, lambda agent: self.ask(agent)) for agent in people),
            *brain_controllers(self.game, setup, self.match.rounds, skip=others),
        ]

    def _begin_round(self, recorded: Frame | None) -> Frame:
        number = self._first_round + len(self.outcomes)
        # The world first: if it refuses the setup, no brain has yet started anything that needs closing.
        self.match = Match(self.game, self.setup, range(number, number + 1))
        running = set(range(len(self.latest.brains))) - self._vacant
        self.match.controllers = self._controllers(self.latest, running)
        return self._publish(recorded)

    def _publish(self, recorded: Frame | None = None) -> Frame:
        """A frame that repeats a `recorded` one keeps its thoughts: a vacant seat has none of its own."""
        if self.round_over:
            outcome = self.match.world.outcome(0)
            self.outcomes.append(outcome)
            if outcome.winner is not None:
                self.wins[outcome.winner] += 1
        deciding = tuple(np.flatnonzero(self.match.world.deciding()[0]).tolist())
        frame = self.match.frame(wins=self.wins)
        frame = replace(frame, thoughts=recorded.thoughts) if recorded else frame
        self.recent.append(DebugFrame(frame, self.latest, deciding))
        if self.recorder:
            self.recorder.add(self.frame, self.match.world)
            if self.over:
                self.recorder.finish()
        return self.frame


class RecordedSeries(Series):
    """Every match in a window goes to the user's replays."""

    def __init__(
        self, game: Game, setup: Setup, vacant: Collection[int] = (), opening: Frame | None = None
    ) -> None:
        self._claim = Claim(game.name)
        self.recording = self._claim.path
        recorder = Recorder(self.recording, game, setup)
        try:
            super().__init__(game, setup, recorder=recorder, vacant=vacant, opening=opening)
        except BaseException:
            self._claim.discard()
            raise

    @classmethod
    def rebuilt(
        cls,
        game: Game,
        replay: Replay,
        setup: Setup,
        own_copy: OwnCopy,
        until: int | None = None,
        report: Callable[[float], None] = lambda share: None,
    ) -> "RecordedSeries":
        """Makes a new recording that has caught up with `replay`. If that fails, the new file is deleted."""
        own = [own_copy(number, brain) for number, brain in enumerate(setup.brains)]
        brains = tuple(copy or brain for copy, brain in zip(own, setup.brains, strict=True))
        vacant = [number for number, copy in enumerate(own) if copy is None]
        try:
            series = cls(game, replace(setup, brains=brains), vacant, replay[0])
        except DefinitionError as error:
            message = N_("{path}: its rules or map no longer fit the game: {problem}")
            raise InputError(message, path=replay.path, problem=error.message) from None
        try:
            series.catch_up(replay, own_copy, until, report)
        except BaseException:
            series.discard()
            raise
        return series

    def close(self) -> None:
        super().close()
        self._claim.close()

    def discard(self) -> None:
        """Closes it, and deletes its recording."""
        super().close()
        if self.recorder:
            with suppress(InputError):
                self.recorder.settle()
        self._claim.discard()
