"""Starts Diagnose, Tune or a sweep, from the Lab's form or from the result of another."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

from ai.messages import N_
from games.app.background_experiment import BackgroundExperiment
from games.app.screens.lab.improve.diagnosis_page import DiagnosisPage
from games.app.screens.lab.improve.tuning_page import TuningPage
from games.engine.game import Game
from games.engine.session.requests import fresh_seed
from games.lab import diagnosis, tuning
from games.lab.experiment import Options
from games.ui.window import Window


@dataclass
class Experiments:
    """Each page opens on top of the one before, so Back returns to an earlier result."""

    window: Window
    game: Game
    against: tuple[str, ...]
    map: str
    seconds: float
    seed: int | None
    choose: Callable[[str], None]  # tells the Lab's form of a brain that has just been saved

    def diagnose(self, brain: str) -> None:
        job = BackgroundExperiment(diagnosis.diagnose, self._options(brain), "diagnoses")
        self.window.push(DiagnosisPage(self.window, N_("Diagnosing {brain}"), job, self))

    def tune(self, brain: str) -> None:
        job = BackgroundExperiment(tuning.tune, self._options(brain), "tuning")
        self.window.push(TuningPage(self.window, N_("Tuning {brain}"), job, self))

    def sweep(self, brain: str, name: str) -> None:
        job = BackgroundExperiment(functools.partial(tuning.sweep, name=name), self._options(brain), "tuning")
        self.window.push(TuningPage(self.window, N_("Sweeping {brain}"), job, self))

    def _options(self, brain: str) -> Options:
        """Only the first experiment takes the chosen seed. A brain fitted to its rounds must not be judged on them."""
        seed, self.seed = fresh_seed() if self.seed is None else self.seed, None
        return Options(self.game, brain, self.against, seed, self.map, seconds=self.seconds)
