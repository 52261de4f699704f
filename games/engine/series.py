"""A match as a window plays it: one round at a time, until a team has won enough of them."""

from collections.abc import Callable

from games.engine.controllers import Command, Controller, PersonController, brain_controllers
from games.engine.errors import InputError
from games.engine.frame import Frame
from games.engine.game import Game, Outcome
from games.engine.match import Match
from games.engine.replay import Recorder, Replay
from games.engine.setup import Setup


class Series:
    """`ask(agent)` gives a person's command, or None while they think."""

    def __init__(
        self,
        game: Game,
        setup: Setup,
        ask: Callable[[int], Command | None] = lambda agent: None,
        recorder: Recorder | None = None,
    ) -> None:
        self.game = game
        self.setup = setup
        self.ask = ask
        self.recorder = recorder
        self.wins = [0] * setup.teams
        self.outcomes: list[Outcome] = []
        self._people = [PersonController(agent, lambda agent: self.ask(agent)) for agent in setup.humans]
        self.next_round()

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
        rounds = range(len(self.outcomes), len(self.outcomes) + 1)
        controllers: list[Controller] = [*self._people, *brain_controllers(self.game, self.setup, rounds)]
        self.match = Match(self.game, self.setup, rounds, controllers)
        return self._publish()

    def step(self) -> Frame | None:
        """The next frame, or None while a person thinks."""
        if self.match.step():
            return self._publish()
        self.flush()  # the autosave: whatever a person sees is on disk
        return None

    def flush(self) -> None:
        if self.recorder:
            self.recorder.flush()

    def catch_up(self, replay: Replay) -> None:
        """Plays a recording's commands again, with the brains ticking along to rebuild their memory."""
        for index in range(1, len(replay)):
            recorded = replay[index]
            if recorded.tick == 0:
                self.next_round()
                continue
            deciding = self.match.look()
            for controller in self.match.controllers[len(self._people) :]:
                controller.control(self.match, deciding)
            self.match.commands[0] = recorded.commands
            self.match.advance()
            if replay.checksums.get(index) not in (None, self.match.world.checksum(0)):
                raise InputError(
                    f"{replay.path}: the game cannot be continued, because the rules have changed"
                )
            self._publish()
        self.flush()

    def _publish(self) -> Frame:
        if self.round_over:
            outcome = self.match.world.outcome(0)
            self.outcomes.append(outcome)
            if outcome.winner is not None:
                self.wins[outcome.winner] += 1
        self.frame = self.match.frame(wins=self.wins)
        if self.recorder:
            self.recorder.add(self.frame, self.match.world)
            if self.over:
                self.recorder.finish()
        return self.frame
