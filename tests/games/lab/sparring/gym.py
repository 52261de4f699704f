"""Short matches between a scripted person and the sparring network."""

from concurrent.futures import Executor, Future
from dataclasses import replace

from games.app.catalogue import load_game
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.setup import Request
from games.lab.sparring.partner import ready_brains
from games.tanks.records import FULL

TANKS = load_game("tanks")


def setup_of(*names, seconds=3):
    setup = build_setup(TANKS, Request(names, "open", seed=1), ready_brains(TANKS, names))
    return replace(setup, rules=setup.rules | {"round_seconds": seconds})


def start(seconds=3):
    """The person drives forward, never fires, and taps the wheel between one decision and the next."""
    series = RecordedSeries(TANKS, setup_of("human", "sparring", seconds=seconds))
    series.ask = lambda agent: (FULL, FULL * (series.frame.tick % 6 == 3), 0, 0, 0)
    return series


def play_round(series):
    if series.round_over:
        series.next_round()
    while not series.round_over:
        series.step()


def spar(partner, series):
    play_round(series)
    partner.save_card(partner.card().after(series.recording.name, len(series.outcomes) - 1, "drawn"))


class ManualExecutor(Executor):
    """It gives a lesson only when told to."""

    def __init__(self):
        self.asked = []

    def submit(self, work, *arguments):
        self.asked.append((future := Future(), work, arguments))
        return future

    def finish(self):
        future, work, arguments = self.asked[-1]
        future.set_result(work(*arguments))
