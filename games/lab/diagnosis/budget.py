"""Shares out the time, or the rounds, among the stages of a diagnosis."""

import time
from collections.abc import Callable, Sequence

from games.engine.match import Match
from games.lab.experiment import Candidate, Experiment, Observer, OnProgress, Options, Results, Stop

USUAL_SECONDS, MOST_SECONDS = 27, 120  # a slow game gets longer, so that it can play ENOUGH_ROUNDS
ENOUGH_ROUNDS = 8000
PLAYING_SHARE = 0.88  # the rest of the time is for the replays and the report
STEPS = 1000  # of the progress bar


class StoppedError(Exception):
    """The caller has asked for an early end."""


class Budget:
    """Plays the stages, and counts what they cost. Costs are in rounds.

    With a limit in seconds, the speed of one stage says how much the next can afford. With a limit in rounds
    the clock plays no part, so the diagnosis can be repeated exactly.
    """

    def __init__(
        self, experiment: Experiment, options: Options, started: float, tell: OnProgress, stop: Stop
    ) -> None:
        self.experiment = experiment
        self.is_timed = options.rounds is None
        self.played = 0
        self.usual_merits: list[float] = []  # of the unchanged brain, which is every stage's first candidate
        self.speed = 0.0  # rounds a second
        self._seconds, self._rounds = options.seconds or USUAL_SECONDS, options.rounds or 0
        self._may_extend = options.seconds is None
        self._started, self._tell, self._stop = started, tell, stop
        self._stages = 0

    def set_speed(self, rounds_a_second: float) -> None:
        self.speed = rounds_a_second
        if self._may_extend:
            self._seconds = min(max(ENOUGH_ROUNDS / rounds_a_second, USUAL_SECONDS), MOST_SECONDS)

    def left(self) -> float:
        if not self.is_timed:
            return max(self._rounds - self.played, 0)
        return max(self._started + PLAYING_SHARE * self._seconds - time.monotonic(), 0) * self.speed

    def cost(self, candidates: Sequence[Candidate], rounds: int) -> float:
        """Each different brain takes time at every decision, however few rounds it plays."""
        brains = len({candidate.brain.source for candidate in candidates})
        return len(candidates) * rounds + self.is_timed * brains * self.experiment.game.batch_size / 4

    def rounds_for(self, candidates: Sequence[Candidate], share: float) -> int:
        """Says how many rounds each candidate can play with a share of what is left."""
        rounds = int((share * self.left() - self.cost(candidates, 0)) / len(candidates))
        return max(rounds - rounds % (self.experiment.rounds_each(1) * len(self.experiment.setups)), 0)

    def play(
        self,
        doing: str,
        candidates: Sequence[Candidate],
        rounds: int,
        observe: Callable[[Match, list[int]], Observer],
    ) -> tuple[int, Results]:
        """Every stage has a seed of its own, so its rounds are fresh. It returns that seed too."""
        self._stages += 1
        seed, began, before = self.experiment.seed_for(self._stages), time.monotonic(), self.played

        def on_batch(played: int) -> None:
            self.played = before + played
            self.tell(doing)
            if self._stop():
                raise StoppedError

        on_batch(0)
        results = self.experiment.play(candidates, seed, rounds, observe, on_batch)
        self.speed = self.cost(candidates, results.wins.shape[1]) / max(time.monotonic() - began, 1e-3)
        self.usual_merits += results.merits[0].tolist()
        return seed, results

    def tell(self, doing: str) -> None:
        share = (
            (time.monotonic() - self._started) / self._seconds
            if self.is_timed
            else self.played / self._rounds
        )
        self._tell(doing, min(round(STEPS * share), STEPS - 1), STEPS)
