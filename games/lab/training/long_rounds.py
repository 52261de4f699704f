"""Spreads many long rounds over several batches, in a game that cannot restart a single row.

A tick of 200 rounds costs little more than a tick of 20, but 200 whole rounds would be far too much for one update.
So they begin together, each batch is the next few seconds of all of them, and new ones begin when the last has ended.
"""

from pkgutil import resolve_name

import numpy as np

from ai.neural import RolloutCollector
from games.engine.brains.networks import policy_of
from games.engine.brains.seating import brain_controllers
from games.engine.game import Game
from games.engine.match import Match
from games.lab.training.batches import LearnerController, RolloutRequest, Rollouts


class LongRounds:
    def __init__(self, request: RolloutRequest) -> None:
        self._begin(request)

    def _begin(self, request: RolloutRequest) -> None:
        game: Game = resolve_name(request.game)()
        setup, rounds, team = request.setup, request.rounds, request.setup.agents_like(request.learner)
        self._collector = RolloutCollector(policy_of(request.model, game.vocabulary, explore=True))
        self._learner = LearnerController(self._collector, team, setup, rounds, teacher=None)
        controllers = [*brain_controllers(game, setup, rounds, skip=team), self._learner]
        self.match = Match(game, setup, rounds, controllers)
        self.match.skip_unread_senses()
        self._decisions = 0  # in these rounds so far

    def play(self, request: RolloutRequest, decisions: int) -> Rollouts:
        """Plays `decisions` for each row; as rows end, the others play more. Results come when all have ended."""
        made = 0
        while made < decisions * len(request.rounds) and not (made and self.match.finished):
            if self.match.finished:
                self._begin(request)
            self._collector.use(request.model)
            self.match.decide(wait=True)
            self.match.advance(to_decision=True)
            made = self._collector.recorded
        self._decisions += made

        match, world, team = self.match, self.match.world, self._learner.agents
        outcomes = {row: world.outcome(row) for row in np.flatnonzero(world.finished()).tolist()}
        goes_on = np.array(
            [row not in outcomes or outcomes[row].timed_out for row in range(len(match.rounds))]
        )
        earned, self._learner.earned, now = self._learner.earned, [], world.rewards()[:, team]
        experience = self._collector.experience([*earned, now.ravel()], goes_on.repeat(len(team)))
        if not match.finished:  # the rounds that end first are not typical
            return Rollouts(experience, np.zeros(0, bool), np.zeros(0), 0, ())
        side = match.setup.agents[request.learner].team
        won = np.array([outcome.winner == side for outcome in outcomes.values()])
        return Rollouts(experience, won, now.mean(axis=1), self._decisions / len(won), ())
