"""The network's corner in a live match: it notes each round, sends for the coach, and swaps in the result."""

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
    """Call `update` often, and `close` in the end. Neither waits for the coach.

    The coach works in a process of its own, unless another `coach` is given to run its lessons.
    """

    def __init__(
        self, partner: Partner, series: RecordedSeries, duel: Duel, coach: Executor | None = None
    ) -> None:
        self.card = partner.card()
        self.learnt = 0  # rounds, in the lessons that have ended since this match began
        self.lesson: Future[int] | None = None  # in progress
        self._partner, self._series, self._duel = partner, series, duel
        self._considered = rounds_learnt(partner.network())  # the latest bout that the coach has been through
        self._noted = len(series.outcomes)
        self._stale = True  # the saved brain may not be the one in play
        self._exit = ExitStack()
        self._coach: Executor | None = coach or self._exit.enter_context(worker_pool(1))
        if not coach:
            self._coach.submit(_arrive)

    def update(self) -> bool:
        """Says whether a brain was swapped in. A lesson that fails raises an InputError, and is the last."""
        self._note_rounds()
        self._look_in_on_coach()
        return self._swap_if_stale()

    def close(self) -> None:
        """A lesson that is cut short is given again next time."""
        self._coach = self.lesson = None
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

    def _look_in_on_coach(self) -> None:
        """Rounds that end during a lesson share the next one, so a slow machine never falls behind."""
        coach, self._coach = self._coach, None  # it stays away if anything here goes wrong
        try:
            if self.lesson and self.lesson.done():
                lesson, self.lesson = self.lesson, None
                self.learnt += lesson.result()
                self._considered, self._stale = rounds_learnt(self._partner.network()), True
                self.card = self._partner.card()  # another window may have added to it
            if coach and not self.lesson and self._considered != self.card.rounds:
                self.lesson = coach.submit(_give_lesson, self._partner)
        except BrokenProcessPool:
            raise InputError("the process that trains it has died") from None
        except (ImportError, OSError, MemoryError) as error:  # such as from a torch that is half installed
            raise InputError("it cannot train here: {error!r}", error=error) from None
        self._coach = coach

    def _swap_if_stale(self) -> bool:
        """Only before a round's first tick, so that one brain plays the whole of it."""
        series = self._series
        if not self._stale or series.frame.tick:
            return False
        self._stale = False
        brain, number = self._partner.brain(), series.setup.agents[self._duel.network].brain
        if brain == series.latest.brains[number]:
            return False
        series.swap(number, brain)
        return True


def _arrive() -> None:
    """In the worker: it gives way to the window, and loads torch while the first round is being played."""
    lower_priority()
    import games.lab.sparring.trainer  # noqa: F401


def _give_lesson(partner: Partner) -> int:
    from games.lab.sparring.trainer import give_lesson  # here, so that the window never loads torch

    return give_lesson(partner)
