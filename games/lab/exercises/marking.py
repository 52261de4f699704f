"""Marks answers: first the small checks, and then the trials."""

import functools
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name

from ai.schema import DefinitionError
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.faults import FaultTally
from games.engine.files import folders
from games.engine.game import Game
from games.engine.python import output_relay
from games.engine.setup import BrainFile
from games.engine.system.privacy import without_home
from games.engine.system.workers import run_isolated
from games.lab.exercises.answers import Answer, gather
from games.lab.exercises.checks import Checker, Failure
from games.lab.exercises.definition import DEFINITION, Check, Exercise
from games.lab.exercises.trials import run_trials
from games.lab.exercises.validation import Rewards
from games.lab.exercises.verdict import Verdict
from games.lab.submissions import names_submissions
from games.lab.text import one_line

MAJORITY = 2  # of three networks, since one training run may just be lucky or unlucky
KILLED = "the process that was marking it was killed, perhaps for want of memory; mark it again by itself"


def mark_all(
    game: Game, exercise: Exercise, answers: Sequence[Answer], seed: int, jobs: int
) -> Iterator[Verdict]:
    """Yields the verdicts in order. All answers play the same rounds. Their output shows only if there is one."""
    if len(answers) == 1:
        yield _mark(game, exercise, answers[0], seed)
        return
    mark = functools.partial(_mark_quietly, game.reference, exercise, seed)
    with closing(run_isolated(mark, [answer for answer in answers if answer.work], jobs)) as verdicts:
        for answer in answers:
            verdict = next(verdicts) if answer.work else None
            yield replace(
                verdict or Verdict(exercise, answer, problem=answer.problem or KILLED), answer=answer
            )
        next(verdicts, None)  # lets the processes end by themselves


def playable(game: Game, exercise: Exercise, answer: str, seed: int) -> str:
    """Names the brain to watch. For rewards, it trains a network and keeps it in the user's folder."""
    if names_submissions(game, "brains", answer):
        raise InputError(f"{answer}: --watch opens one answer; name a file")
    rewards = gather(game, exercise, [answer])[0].work
    if not isinstance(rewards, Rewards):
        return answer
    folder = folders.home() / "exercises" / exercise.name
    _train(game, exercise, folders.find(game.name, "presets", answer), seed, folder)
    return str(folder)


def _train(game: Game, exercise: Exercise, rewards: Path, seed: int, folder: Path) -> None:
    from games.lab.training.config import TrainingConfig  # these are slow to import
    from games.lab.training.prepare_run import prepare_run
    from games.lab.training.run import Training

    training, trial = exercise.terms.schooling, exercise.terms.trials[0]
    assert training
    config = TrainingConfig(
        seed=seed,
        opponents=(exercise.locate(trial.rival),),
        spec=exercise.locate(training.spec),
        maps=(exercise.locate(trial.map),),
        rules=str(rewards),
        steps=training.steps,
        jobs=1,
    )
    for _ in Training(prepare_run(game, config, folder, overwrite=True)).run():
        pass


def _mark_quietly(game_reference: str, exercise: Exercise, seed: int, answer: Answer) -> Verdict:
    with output_relay.muted():
        verdict = _mark(resolve_name(game_reference)(), exercise, answer, seed)
    return replace(verdict, answer=replace(answer, work=None))  # its files need not travel back


def _mark(game: Game, exercise: Exercise, answer: Answer, seed: int) -> Verdict:
    verdict = Verdict(exercise, answer)
    if answer.work is None:
        return replace(verdict, problem=answer.problem)
    verdict = replace(verdict, checked=_run_checks(game, exercise, answer.work, seed))
    if not exercise.trials:
        return verdict
    try:
        if isinstance(answer.work, Rewards):
            return _mark_rewards(game, verdict, answer.work.source, seed)
        return _mark_brain(game, verdict, answer.work, seed)
    except DefinitionError as error:  # the exercise's, and not the answer's
        raise InputError(f"{exercise.folder / DEFINITION}: {error}") from None
    except InputError as error:
        return replace(verdict, problem=one_line(without_home(str(error))))


def _run_checks(
    game: Game, exercise: Exercise, work: BrainFile | Rewards, seed: int
) -> dict[int, Failure | None]:
    with closing(Checker(game, exercise, work.table if isinstance(work, Rewards) else work)) as checker:
        questions = exercise.questions.items()
        return {number: checker.run(each, seed) for number, each in questions if isinstance(each, Check)}


def _mark_brain(game: Game, verdict: Verdict, brain: BrainFile, seed: int) -> Verdict:
    tally = FaultTally()
    findings = run_trials(game, verdict.exercise, brain, seed, tally)
    fault = tally.kinds()[0][0] if tally.kinds() else None
    problem = one_line(without_home(fault.summary)) if fault else None
    return replace(verdict, findings=findings, problem=problem, fault=fault)


def _mark_rewards(game: Game, verdict: Verdict, source: bytes, seed: int) -> Verdict:
    passes: list[bool] = []
    while True:
        with tempfile.TemporaryDirectory() as folder:
            (rewards := Path(folder, "rewards.yaml")).write_bytes(source)
            try:
                _train(game, verdict.exercise, rewards, seed ^ len(passes), Path(folder))
            except InputError as error:
                name = verdict.answer.own_name
                raise InputError(str(error).replace(str(rewards), name).replace(folder, name)) from None
            played = _mark_brain(game, verdict, load_brain(game, folder), seed)
        passes.append(not played.problem and all(finding.met for finding in played.findings))
        if passes.count(passes[-1]) == MAJORITY:
            return replace(played, networks=tuple(passes))
