"""Keeps rounds in play from one batch to the next, and begins a new round in each row as soon as the last has ended.

Whole rounds make a slow batch, since the last few rounds go on alone for long. Here every row is busy at every
decision, and a batch can be much shorter than a round, so the network is updated more often.
"""

from pkgutil import resolve_name

import numpy as np

from ai.neural import RolloutCollector
from games.engine.brains.networks import policy_of
from games.engine.brains.seating import brain_controllers, can_restart
from games.engine.game import Game
from games.engine.match import Match
from games.lab.training.batches import LearnerController, RolloutRequest, Rollouts
from games.lab.training.long_rounds import LongRounds

_IN_PLAY: dict[
    tuple[str, int], "_Rounds | LongRounds"
] = {}  # in the process that plays them, by run and matchup


def play_on(run: str, matchup: int, request: RolloutRequest, decisions: int) -> Rollouts:
    """Plays `decisions` more in each row. It starts afresh, by the request's setup, only if the rows are new."""
    rounds = _IN_PLAY.get((run, matchup))
    if not rounds or rounds.match.rounds != request.rounds:
        restarts = can_restart(resolve_name(request.game)(), request.setup)
        _IN_PLAY[run, matchup] = (_Rounds if restarts else LongRounds)(request)
    return _IN_PLAY[run, matchup].play(request, decisions)


def forget(run: str) -> None:
    for key in [key for key in _IN_PLAY if key[0] == run]:
        del _IN_PLAY[key]


class _Rounds:
    def __init__(self, request: RolloutRequest) -> None:
        game: Game = resolve_name(request.game)()
        setup, rounds, learner = request.setup, request.rounds, request.learner
        self._collector = RolloutCollector(policy_of(request.model, game.vocabulary, explore=True))
        self._learner = LearnerController(self._collector, [learner], setup, rounds, teacher=None)
        controllers = [*brain_controllers(game, setup, rounds, skip=[learner]), self._learner]
        self.match = Match(game, setup, rounds, controllers)
        self.match.skip_unread_senses()
        self._began = np.zeros(len(rounds), int)  # the decision at which each row's round began
        self._decisions = 0

    def play(self, request: RolloutRequest, decisions: int) -> Rollouts:
        match, world, learner, collector = self.match, self.match.world, request.learner, self._collector
        collector.use(request.model)
        period = request.model.spec.decision_period
        # Each episode's reward; there is room for them all.
        final = np.zeros(len(match.rounds) * (decisions * period + 1))
        unfinished = np.ones(len(final), bool)  # it was cut, or time ran out
        ended: list[int] = []
        won: list[bool] = []
        lengths: list[int] = []
        for _ in range(decisions * period):
            match.decide(wait=True)
            match.advance(to_decision=True)
            self._decisions += 1
            # If the episode is cut here, the critic's estimate for this decision stands in for all its rewards.
            final[collector.episodes] = self._learner.earned[-1]
            if len(rows := world.finished().nonzero()[0]):
                outcomes, episodes = [world.outcome(row) for row in rows.tolist()], collector.episodes[rows]
                final[episodes] = world.rewards()[rows, learner]
                unfinished[episodes] = [outcome.timed_out for outcome in outcomes]
                ended += episodes.tolist()
                won += [outcome.winner == match.setup.agents[learner].team for outcome in outcomes]
                lengths += (self._decisions - self._began[rows]).tolist()
                self._began[rows] = self._decisions
                match.restart(rows)
        earned, self._learner.earned = self._learner.earned, []
        experience = collector.experience([*earned, final], unfinished)
        return Rollouts(
            experience, np.array(won, bool), final[ended], sum(lengths) / period / max(len(ended), 1), ()
        )
