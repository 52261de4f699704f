"""One training run: from a course to a brain file and a report."""

import itertools
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from ai.arrays import Json
from ai.dice import Dice
from ai.neural import Model, Policy
from ai.neural.training import PPO, Imitation, fresh_model
from ai.neural.training.experience import Logbook
from ai.neural.training.network import DivergedError, calibrated
from games.engine import brains
from games.engine.errors import InputError
from games.engine.faults import FaultTally
from games.engine.folders import write_atomically
from games.engine.game import Game
from games.engine.python.script import PYTHON
from games.engine.python.teacher import Teacher
from games.engine.setup import HUMAN
from games.lab.practice import SELF, Practice

SAVE_EVERY = 10.0  # seconds
_TRAINING, _TESTING = range(2)


@dataclass(frozen=True)
class Course:
    """Either a `teacher` or `opponents`, and either `steps` or `seconds`. With `steps`, a seed repeats a run."""

    seed: int
    teacher: str | None = None
    opponents: tuple[str, ...] = ()
    start: str | None = None
    maps: tuple[str, ...] = ()
    rules: str | None = None
    steps: int | None = None
    seconds: float | None = None
    device: str = "cpu"


class Training:
    def __init__(self, game: Game, course: Course, path: Path) -> None:
        if not game.rivals:
            raise InputError(f"`train` needs a game in which brains are rivals, and {game.name} is not one")
        if course.device not in ("cpu", "cuda"):
            raise InputError(f"--device is cpu or cuda, not {course.device!r}")
        if course.device == "cuda" and not torch.cuda.is_available():
            raise InputError("torch finds no CUDA GPU here; leave out --device to train on the CPU")
        torch.set_num_threads(1)  # the network is small, and one thread gives the same bits every time
        torch.manual_seed(course.seed)
        self.game, self.course, self.path = game, course, path
        self.saved = False
        self.seconds = 0.0
        self._tally = FaultTally()
        self.measure = "Agreement" if course.teacher else "Winning"

        teacher = brains.load_brain(game, course.teacher) if course.teacher else None
        if teacher and teacher.kind == HUMAN:
            raise InputError("--imitate takes a brain, not `human`")
        advice = teacher and (Teacher if teacher.kind == PYTHON else brains.blueprint_of)(game, teacher)
        self._opponents = (course.teacher, *game.default_brains) if course.teacher else course.opponents
        self._practice = self._playground(self._opponents, _TRAINING)
        model = self._first_model()
        self._trainer: Imitation | PPO
        if teacher and advice:
            self._about = f"A network that imitates {teacher.name}."
            self._trainer = Imitation(model, game.vocabulary, advice, course.device)
        else:
            names = ", ".join(dict.fromkeys(Path(name).stem for name in course.opponents))
            self._about = f"A network trained by reward against {names}."
            self._trainer = PPO(model, game.vocabulary, course.device)

    def run(self) -> Iterator[tuple[float, float]]:
        """Trains, and after each batch yields the share of the run done and the figure that `measure` names."""
        started, last_saved, progress = time.monotonic(), -SAVE_EVERY, 0.0
        try:
            while progress < 1:
                self._practice.mirror = Policy(self._trainer.model, self.game.vocabulary, sample=True)
                figure = self._trainer.iterate(self._practice, progress)
                self.seconds = time.monotonic() - started
                progress = self._progress()
                if self.seconds - last_saved >= SAVE_EVERY:
                    last_saved = self.seconds
                    self._save()
                yield min(progress, 1.0), figure
        except DivergedError:
            raise InputError(
                f"the loss is no longer a number; the last good network is in {self.path}"
            ) from None
        finally:
            if progress:
                self._save()
            self._tally.report()

    def report(self) -> Json:
        """Tests the network on seeds that training never used."""
        trainer = self._trainer
        report: Json = {
            "game": self.game.name,
            "out": str(self.path),
            "seed": self.course.seed,
            "steps": trainer.steps,
            "seconds": round(self.seconds, 2),
        }
        if isinstance(trainer, Imitation):
            test = self._playground(self._opponents, _TESTING)
            return report | {"imitation": round(trainer.agreement(test, test.fixtures), 4)}
        rates = {}
        for name in dict.fromkeys(self._opponents):
            test = self._playground([name], _TESTING)
            policy = test.mirror = Policy(trainer.model, self.game.vocabulary)
            rates[name] = round(float(np.mean([test(policy).won for _ in range(test.fixtures)])), 4)
        others = [rate for name, rate in rates.items() if name != SELF] or list(rates.values())
        return report | {"win_rate": round(sum(others) / len(others), 4), "win_rates": rates}

    def _progress(self) -> float:
        course = self.course
        return self._trainer.steps / course.steps if course.steps else self.seconds / (course.seconds or 1)

    def _playground(self, opponents: Sequence[str], purpose: int) -> Practice:
        seeds = (
            int(Dice.seeded(self.course.seed, purpose, batch).keys[0]) >> 1 for batch in itertools.count()
        )
        return Practice(self.game, opponents, self.course.maps, self.course.rules, seeds, self._tally)

    def _first_model(self) -> Model:
        if self.course.start:
            start = brains.load_brain(self.game, self.course.start)
            if start.kind != brains.NEURAL:
                raise InputError(f"--from takes a trained network, and {start.name} is not one")
            return Model.from_bytes(start.source)
        # A first batch, played at random, shows what range each sense has.
        model = fresh_model(self.game.vocabulary)
        policy = self._practice.mirror = Policy(model, self.game.vocabulary, sample=True)
        log = Logbook(policy)
        self._practice(log)
        return calibrated(model, log.inputs)

    def _save(self) -> None:
        notes = {
            "game": self.game.name,
            "about": self._about,
            "seed": self.course.seed,
            "steps": self._trainer.steps,
        }
        write_atomically(self.path, replace(self._trainer.model, notes=notes).to_bytes())
        self.saved = True
