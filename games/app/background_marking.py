"""Marks an answer to an exercise in a process of its own, so that the window stays smooth."""

import threading
from pathlib import Path
from typing import NamedTuple

from ai.messages import N_
from games.app.background import Job, Update
from games.app.catalogue import load_game
from games.engine.python import output_relay
from games.engine.system.workers import job_runner
from games.lab.exercises.answers import gather
from games.lab.exercises.definition import Exercise
from games.lab.exercises.mark_sheet import question_feedback
from games.lab.exercises.marking import mark_all, playable


class MarkedQuestion(NamedTuple):
    points: float
    feedback: str
    mistake: str  # of a check, in a sentence or two


class BackgroundMarking(Job):
    """`marked` grows by one question at a time, since the small checks are done long before the matches."""

    died = N_("the process that was checking your answer ended unexpectedly")

    def __init__(self, exercise: Exercise, file: Path, seed: int) -> None:
        super().__init__()
        self.marked: dict[int, MarkedQuestion] = {}
        self.launch(_mark, exercise, file, seed)


def _mark(update: Update, stop: threading.Event, exercise: Exercise, file: Path, seed: int) -> None:
    game, marked = load_game(exercise.game), {}
    for number in exercise.questions:
        if stop.is_set():
            return
        question = exercise.only(number)
        with output_relay.muted():
            (verdict,) = mark_all(game, question, gather(game, question, [str(file)]), seed, jobs=1)
        (score,) = verdict.scores
        mistake = score.failure.summary if score.failure else ""
        marked[number] = MarkedQuestion(score.points, question_feedback(verdict, score), mistake)
        update(marked=marked)


def brain_to_watch(exercise: Exercise, file: Path, seed: int) -> str:
    """Rewards must first train a network. Another process does that, so that the window never imports torch."""
    with job_runner(2 if exercise.terms.schooling else 1, BackgroundMarking.died) as runner:
        return runner.start(_playable, (exercise, file, seed))()


def _playable(task: tuple[Exercise, Path, int]) -> str:
    exercise, file, seed = task
    return playable(load_game(exercise.game), exercise, str(file), seed)
