"""Runs sparring during a live match: it notes each round, starts a lesson, and swaps in the new network."""

import threading
from concurrent.futures import Executor, Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack

from games.engine.errors import InputError
from games.engine.session.series import RecordedSeries
from games.engine.system.workers import lower_priority, worker_pool
from games.lab.sparring.demonstrations import Duel
from games.lab.sparring.partner import Partner, rounds_learnt
from games.lab.sparring.progress import result_for


class LiveSession:
    """Call `update` often, and `close` at the end. Neither waits for a lesson.

    Lessons run in a worker process, unless an `executor` is given.
    """

    def __init__(
        self, partner: Partner, series: RecordedSeries, duel: Duel, executor: Executor | None = None
    ) -> None:
        self.card = partner.card()
        self.learnt = 0  # the rounds learnt since this match began
        self.lesson: Future[int] | None = None  # in progress
        self._partner, self._series, self._duel = partner, series, duel
        self._considered = rounds_learnt(partner.network())  # the latest round that a lesson has covered
        self._noted = len(series.outcomes)
        self._stale = True  # the saved brain may not be the one in play
        self._exit = ExitStack()
        self._executor: Executor | None = executor or self._exit.enter_context(worker_pool(1))
        if not executor:
            self._executor.submit(_prepare_worker)

    def update(self) -> bool:
        """Says whether a brain was swapped in. If a lesson fails, this raises an InputError and starts no more."""
        self._note_rounds()
        self._check_lesson()
        return self._swap_if_stale()

    def close(self) -> None:
        """A lesson that is cut short is given again next time."""
        self._executor = self.lesson = None
        # A worker that is busy loading a library takes a moment to end.
        threading.Thread(target=self._exit.close).start()

    def _note_rounds(self) -> None:
        series = self._series
        while self._noted < len(series.outcomes):
            number, self._noted = self._noted, self._noted + 1
            result = result_for(series.setup.agents[self._duel.person].team, series.outcomes[number])
            self.card = self._partner.card().after(series.recording.name, number, result)
            self._partner.save_card(self.card)
            self._stale = True

    def _check_lesson(self) -> None:
        """Rounds that end during a lesson share the next one, so a slow machine never falls behind."""
        executor, self._executor = self._executor, None  # it stays None if anything here goes wrong
        try:
            if self.lesson and self.lesson.done():
                lesson, self.lesson = self.lesson, None
                self.learnt += lesson.result()
                self._considered, self._stale = rounds_learnt(self._partner.network()), True
                self.card = self._partner.card()  # another window may have added to it
            if executor and not self.lesson and self._considered != self.card.rounds:
                self.lesson = executor.submit(_give_lesson, self._partner)
        except BrokenProcessPool:
            raise InputError("the process that trains it has died") from None
        except (ImportError, OSError, MemoryError) as error:  # such as from a torch that is half installed
            raise InputError("it cannot train here: {error!r}", error=error) from None
        self._executor = executor

    def _swap_if_stale(self) -> bool:
        """A brain is swapped only before a round's first tick, so that one brain plays the whole round."""
        series = self._series
        if not self._stale or series.frame.tick:
            return False
        self._stale = False
        brain, number = self._partner.brain(), series.setup.agents[self._duel.network].brain
        if brain == series.latest.brains[number]:
            return False
        series.swap(number, brain)
        return True


def _prepare_worker() -> None:
    """Runs in the worker. It loads torch while the first round is being played."""
    lower_priority()
    import games.lab.sparring.trainer  # noqa: F401


def _give_lesson(partner: Partner) -> int:
    from games.lab.sparring.trainer import give_lesson  # here, so that the window never loads torch

    return give_lesson(partner)
