"""Runs an exercise's small checks, which test the algorithm itself on tiny inputs.

A check is a function `check(answer, rng)` in the exercise's `checks.py`. It makes one input from `rng`, puts it
to the answer, and raises a `Mistake` if the result is wrong.
"""

import functools
import pprint
import random
import textwrap
import traceback
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ai.arrays import Json
from ai.schema import unknown
from games.engine.errors import InputError
from games.engine.files import formats
from games.engine.game import Game
from games.engine.python.calls import RemoteModule
from games.engine.python.limits import Limits
from games.engine.python.messages import abridged, printable
from games.engine.python.script import text_of
from games.engine.session.situations import Decided, decisions
from games.engine.setup import BrainFile
from games.engine.system.privacy import without_home
from games.lab.exercises.definition import CHECKS, Check, Exercise
from games.lab.exercises.slips import likely_slip

TIME_SHARE = 0.2  # of a match's limit for one call. The inputs are tiny, and a whole class may loop for ever.
WIDTH, LINES_SHOWN = 96, 40
_CODE_NAME = "<string>"  # a brain's traceback leaves out the frames that have this for their file

NOTHING: Any = object()  # for a part that is not given, since None may be an answer


class Mistake(Exception):
    """`hint` names the likely mistake. A text is shown as it is, and any other value as Python writes it."""

    def __init__(self, hint: str, *, yours: Any = NOTHING, right: Any = NOTHING) -> None:
        super().__init__(hint)
        self.hint, self.yours, self.right = hint, yours, right


class _FaultError(Exception):
    """The answer raised an exception, hung or crashed."""

    def __init__(self, text: str, costly: bool) -> None:
        super().__init__(text)
        self.costly = costly


class CheckedAnswer:
    """A student's answer, as one case of a check sees it."""

    def __init__(self, checker: "Checker", seed: int) -> None:
        self._checker, self._seed = checker, seed
        self._description: str | None = None
        self._input: str = ""
        self._result = NOTHING
        self._printed: list[str] = []

    def describe(self, text: str) -> None:
        """Says what the input is, in case the answer fails. Without this, the last call is shown."""
        self._description = text

    def call(self, name: str, *arguments: Any) -> Any:
        """Calls a function of a Python answer, and returns a copy of its result."""
        self._input = f"{name}({', '.join(map(repr, arguments))})"
        return self.run(lambda code: getattr(code, name)(*arguments))

    def run(self, function: Callable[..., Any], *arguments: Any) -> Any:
        """Runs `function(code, *arguments)` in the answer's process, where `code` is the answer's module."""
        self._result = NOTHING
        value, self._printed, fault = self._checker.module.run(function, arguments, self._seed)
        if fault:
            raise _FaultError(str(fault), fault.costly)
        self._result = value
        return value

    def decide(self, **senses: float) -> Decided:
        """Returns the skills that a machine, a tree or another YAML brain chooses, as `mindfield.decide` does."""
        return self.decisions([senses])[0]

    def decisions(self, situations: Iterable[Mapping[str, float]]) -> list[Decided]:
        game, exercise, brain = self._checker.game, self._checker.exercise, self._checker.work
        if not isinstance(brain, BrainFile) or brain.bundle:
            raise InputError("`decide` is for YAML brains; use `call` for Python")
        situations = list(situations)
        self._input = "\n".join(", ".join(f"{k} = {v:g}" for k, v in each.items()) for each in situations)
        self._result = decided = decisions(game, brain, situations, self._seed, rules=exercise.rules)
        return decided

    @property
    def settings(self) -> Json:
        """The `rewards` of an answer that is rewards, or what a brain sets up in the world, such as `emotion`."""
        work = self._checker.work
        self._result = settings = work.traits if isinstance(work, BrainFile) else work
        return settings


class Failure(NamedTuple):
    summary: str  # the likely mistake, which is the same for all who make it
    details: str


class Checker:
    """Puts an exercise's checks to one answer, which is a brain or a table of rewards. Close it afterwards."""

    def __init__(self, game: Game, exercise: Exercise, work: BrainFile | Json) -> None:
        self.game, self.exercise, self.work = game, exercise, work

    @functools.cached_property
    def module(self) -> RemoteModule:
        if not isinstance(self.work, BrainFile) or not self.work.bundle:
            raise InputError("`call` and `run` are for Python answers")
        limits = Limits.current()
        return RemoteModule(self.work, limits._replace(seconds=limits.seconds * TIME_SHARE))

    def close(self) -> None:
        if "module" in vars(self):
            self.module.close()

    def run(self, check: Check, seed: int) -> Failure | None:
        """Of the cases that fail, it tells the one with the shortest input, which is the easiest to follow."""
        function = function_of(self.exercise, check)
        failures: list[tuple[int, Failure]] = []
        for case in range(check.cases):
            rng = random.Random(f"{seed} {check.function} {case}")
            answer = CheckedAnswer(self, rng.getrandbits(32))
            try:
                function(answer, rng)
            except Exception as error:
                given = answer._input if answer._description is None else answer._description
                failures.append((len(given), self._failure(error, answer, given, function)))
                if isinstance(error, _FaultError) and error.costly:
                    break
        return min(failures, key=lambda each: each[0])[1] if failures else None

    def _failure(
        self, error: Exception, answer: CheckedAnswer, given: str, function: Callable[..., None]
    ) -> Failure:
        parts: dict[str, Any] = {"Input": given or NOTHING}
        if isinstance(error, _FaultError):
            summary, parts["It failed"] = str(error).strip().rpartition("\n")[2], str(error)
            parts["Likely mistake"] = textwrap.fill(likely_slip(summary), WIDTH) or NOTHING
        else:
            mistake = error if isinstance(error, Mistake) else self._as_mistake(error, answer, function)
            summary = mistake.hint
            parts["Your answer"] = answer._result if mistake.yours is NOTHING else mistake.yours
            parts["Right answer"] = mistake.right
            parts["Likely mistake"] = textwrap.fill(mistake.hint, WIDTH)
        parts["It printed"] = "\n".join(answer._printed) or NOTHING
        details = "\n".join(_paragraph(label, part) for label, part in parts.items() if part is not NOTHING)
        return Failure(without_home(printable(summary)), without_home(printable(details)))

    def _as_mistake(self, error: Exception, answer: CheckedAnswer, function: Callable[..., None]) -> Mistake:
        """A check that breaks on an answer's result blames the answer. Before there is a result, it is itself wrong."""
        line = _line_in_checks(error, function.__globals__) or function.__code__.co_firstlineno
        if answer._result is NOTHING:
            raise InputError(f"{self.exercise.folder / CHECKS}:{line}: {_last_line(error)}") from None
        return Mistake(
            "This does not have the form that was asked for. Read what the starter says about the result. "
            f"(The check stopped at {CHECKS}:{line} with {type(error).__name__}.)"
        )


def function_of(exercise: Exercise, check: Check) -> Callable[[CheckedAnswer, random.Random], None]:
    path = exercise.folder / CHECKS
    names = _run_file(path, formats.read(path))
    if not callable(function := names.get(check.function)):
        known = [name for name, each in names.items() if getattr(each, "__globals__", None) is names]
        raise InputError(f"{path}: {unknown('function', check.function, known)}")
    return function  # type: ignore[no-any-return]


@functools.lru_cache(maxsize=16)
def _run_file(path: Path, source: bytes) -> dict[str, Any]:
    """Its functions belong to no module, so cloudpickle sends their code, and not a name, to the answer's process."""
    names: dict[str, Any] = {"__name__": "__checks__", "__file__": str(path)}
    text = text_of(source, str(path))
    try:
        exec(compile(text, _CODE_NAME, "exec", dont_inherit=True), names)
    except SyntaxError as error:
        raise InputError(f"{path}:{error.lineno}: not valid Python: {error.msg}") from None
    except Exception as error:
        raise InputError(f"{path}:{_line_in_checks(error, names) or 1}: {_last_line(error)}") from None
    return names


def _line_in_checks(error: Exception, names: dict[str, Any]) -> int | None:
    """Finds the innermost line of the file whose globals are `names`."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_globals is names]
    return lines[-1] if lines else None


def _last_line(error: Exception) -> str:
    return traceback.format_exception_only(error)[-1].strip()


def _paragraph(label: str, part: Any) -> str:
    text = (
        part
        if isinstance(part, str) and part
        else pprint.pformat(part, width=WIDTH, compact=True, sort_dicts=False)
    )
    lines = abridged(text.splitlines(), LINES_SHOWN, 3 * WIDTH)
    return "\n".join([f"{label}:", *(f"    {line}" for line in lines)])
