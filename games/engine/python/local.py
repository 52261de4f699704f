"""Runs a Python brain in this process, with no limits: a function, a file under a debugger, or a file in a test.

It uses the child's code for senses, skills, random numbers and thoughts, so the match is the same either way.
Whatever that code changes in the process is put back after each question.
"""

import bdb
import linecache
import pickle
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, chdir, contextmanager, redirect_stdout
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ai.messages import N_
from ai.schema import unknown
from games.engine.errors import InputError
from games.engine.python import debugging, once
from games.engine.python.child import numbers
from games.engine.python.child.modules import OwnModules
from games.engine.python.child.runner import Agent, CompiledFile, Runner
from games.engine.python.child.tracebacks import report_of
from games.engine.python.messages import Opening, Reply
from games.engine.python.script_api import AnswerError, UnknownNameError
from games.engine.setup import BrainFile

_ONE_AT_A_TIME = threading.RLock()  # the random generators and the working folder belong to the whole process


@dataclass(frozen=True)
class Function:
    """Holds a function. cloudpickle can send a lambda, a closure or a notebook's function to a worker."""

    call: Callable[..., Any]

    @property
    def globals(self) -> dict[str, Any]:
        return getattr(getattr(self.call, "func", self.call), "__globals__", {})  # `func` is a partial's

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        try:
            return _unpickle_function, (cloudpickle.dumps(self.call),)
        except (TypeError, pickle.PicklingError) as error:
            problem = N_("a function cannot be copied to another process ({cause}); use one job, or a file")
            raise InputError(problem, cause=error) from None


def _unpickle_function(pickled: bytes) -> Function:
    return Function(pickle.loads(pickled))


@dataclass(frozen=True)
class FunctionBrain(BrainFile):
    function: Function | None = field(default=None, compare=False)  # a replay stores none


@dataclass
class Probe:
    """Lets a test change what a brain is given, and see what it returns and remembers."""

    change: Callable[[Any], Any] = lambda given: given
    answer: Any = None
    memory: dict[Any, Any] = field(default_factory=dict)


probe: ContextVar[Probe | None] = ContextVar("probe", default=None)


class LocalProcess:
    """Stands in for a `Process`."""

    def __init__(self, function: Function | None) -> None:
        self._function = function
        self._runner: _LocalRunner | None = None

    def exchange(self, message: bytes) -> Any:
        content = pickle.loads(message)
        if isinstance(content, Opening):
            self._runner = (
                _FunctionRunner(content, self._function) if self._function else _FileRunner(content)
            )
            return None
        assert self._runner
        with _ONE_AT_A_TIME, self._runner.installed():
            return self._runner.answer(content)

    def shorten(self, text: str) -> str:
        return text

    def close(self) -> None:
        self._runner = None


class _LocalRunner(Runner):
    def __init__(self, opening: Opening) -> None:
        import numpy.random  # noqa: F401  (numpy would import it only when it is used, too late to be seeded)

        super().__init__(opening)
        self._probe = probe.get()

    @contextmanager
    def installed(self) -> Iterator[None]:
        before = once.loading, once.results
        once.loading = self._seeding.set_aside
        try:
            with self._seeding.installed():
                yield
        finally:
            once.loading, once.results = before

    def _think(self, agent: Agent, given: Any) -> Any:
        if not self._probe:
            return super()._think(agent, given)
        self._probe.answer = agent.function(self._probe.change(given), agent.memory)
        self._probe.memory = agent.memory
        return self._read_answer(self._probe.answer)

    def _attempt(self, slot: int, reply: Reply, call: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return call(*arguments)
        except AnswerError as error:
            problem = unknown(*error.misspelt) if isinstance(error, UnknownNameError) else error
            raise InputError("{path}: {problem}", path=self._opening.path, problem=problem) from None


class _FunctionRunner(_LocalRunner):
    _loaded_by_all: dict[object, once.Results] = {}  # noqa: RUF012

    def __init__(self, opening: Opening, function: Function) -> None:
        super().__init__(opening)
        self._function = function
        self._loaded = self._loaded_by_all  # the function outlives the match, and so does what it has loaded

    @contextmanager
    def installed(self) -> Iterator[None]:
        """With `python mine.py`, the function finds numbers in its file's table, as it would in a match."""
        with super().installed(), ExitStack() as stack:
            if table := self._opening.parameters[0]:
                names = self._function.globals
                stack.callback(names.__setitem__, numbers.NAME, names[numbers.NAME])
                names[numbers.NAME] = dict(table)
            yield

    def _load(self, agent: Agent) -> None:
        agent.function = self._function.call


class _FileRunner(_LocalRunner):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self._path = Path(opening.path)
        self._file = CompiledFile(opening, self._path)
        self._modules = OwnModules(self._path, self._seeding.set_aside)
        self._under_debugger = debugging.debugger_is_attached()
        linecache.checkcache()  # the debugger must show the files as they are now

    @contextmanager
    def installed(self) -> Iterator[None]:
        """What the brain prints must stay out of the JSON that a command writes into a pipe."""
        output = sys.stdout if self._probe or (sys.stdout and sys.stdout.isatty()) else sys.stderr
        with (
            super().installed(),
            self._modules.installed(),
            chdir(self._path.parent),
            redirect_stdout(output),
        ):
            yield

    def _switch_to(self, slot: int, agent: Agent, seed: int) -> None:
        self._modules.switch_to(agent.modules)
        super()._switch_to(slot, agent, seed)

    def _load(self, agent: Agent) -> None:
        self._file.run(agent, self._path)

    def _attempt(self, slot: int, reply: Reply, call: Callable[..., Any], *arguments: Any) -> Any:
        """Outside a test, an error is a fault, just as it is without a debugger."""
        if self._probe:
            return super()._attempt(slot, reply, call, *arguments)
        try:
            return call(*arguments)
        except bdb.BdbQuit:
            if self._under_debugger:
                raise
            raise KeyboardInterrupt from None  # `quit` at a breakpoint ends the program as Ctrl-C does
        except (Exception, SystemExit) as error:
            reply.errors[slot] = report_of(error, in_a_copy=False)
            return None
