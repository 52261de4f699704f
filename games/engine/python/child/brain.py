"""Runs a Python brain's file in a process of its own, where every error is caught and every call is timed."""

import gc
import importlib
import linecache
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from games.engine.python import once
from games.engine.python.child import guards, streams
from games.engine.python.child.copies import Copies
from games.engine.python.child.crash_log import CrashLog
from games.engine.python.child.modules import OwnModules
from games.engine.python.child.runner import Agent, CompiledFile, Runner
from games.engine.python.child.tracebacks import report_of
from games.engine.python.messages import (
    IMPORTING,
    NO_BREAKPOINT,
    OUR_PACKAGES,
    SLOW_FILE,
    Opening,
    Question,
    Reply,
    Stop,
    is_library,
)

SLOW_IMPORT = 0.05  # seconds


class BrainServer(Runner):
    def __init__(self, opening: Opening, crash_log: CrashLog, scratch: str) -> None:
        super().__init__(opening)
        self._crash_log = crash_log
        self._runs, self._garbage, self._breakpoints = 0, False, 0
        self._printed_at_import: list[str] = []

        self._copies = None if opening.files is None else Copies(scratch, opening.files)
        self._folder = self._copies.folder(0) if self._copies else str(Path(opening.path).parent)
        path = Path(self._folder, opening.path)
        self._file = CompiledFile(opening, path)
        lines = [line + "\n" for line in opening.text.split("\n")]
        linecache.cache[str(path)] = (len(opening.text), None, lines, str(path))
        sys.argv[:], sys.dont_write_bytecode = [str(path)], True
        sys.breakpointhook = self._skip_breakpoint
        os.chdir(path.parent)

        _hide_the_checkout()
        if opening.confined:
            guards.confine(scratch)
        if opening.shares_copy:
            guards.before_writing_in(self._folder, lambda: crash_log.stop(Stop.WRITES))
        self._modules = OwnModules(path, self._loading)
        self._hooks = ExitStack()  # it is never closed, since the process belongs to the brain
        self._hooks.enter_context(self._seeding.installed())
        self._hooks.enter_context(self._modules.installed())
        once.loading = self._loading
        self._printout = streams.Printout(crash_log.note_printed)
        self._printout.install()

    def answer(self, question: Question) -> Reply:
        self._garbage |= any(slot in self._agents for slot in question.finished)
        had_breakpoints, reply = self._breakpoints, super().answer(question)
        if self._breakpoints and not had_breakpoints:
            reply.printed.append((IMPORTING, NO_BREAKPOINT))
        return reply

    def _call(self, slot: int, agent: Agent, seed: int, senses: Any, observation: Any, reply: Reply) -> None:
        self._crash_log.begin(slot)
        super()._call(slot, agent, seed, senses, observation, reply)
        if self._printout.written:
            reply.printed.extend((slot, line) for line in self._printout.take_lines())

    def _new_agent(self, slot: int, seed: int, reply: Reply) -> Agent:
        self._crash_log.begin(slot, loading=True)
        if self._garbage:  # modules refer to themselves, so only the collector frees what they have loaded
            self._garbage = False
            gc.collect()
        started = time.process_time()
        agent = super()._new_agent(slot, seed, reply)
        seconds, self._runs = time.process_time() - started, self._runs + 1
        if (lines := self._printout.take_lines()) != self._printed_at_import:  # not once for every round
            self._printed_at_import = lines
            reply.printed.extend((IMPORTING, line) for line in lines)
        if self._runs == 2 and seconds > SLOW_IMPORT:  # the first run also imported the libraries
            reply.printed.append((IMPORTING, SLOW_FILE))
        return agent

    def _switch_to(self, slot: int, agent: Agent, seed: int) -> None:
        if self._copies and not self._opening.shares_copy:
            folder = self._copies.folder(slot // self._opening.agents)
            if folder != self._folder:
                self._modules.move(self._folder, folder)
                self._folder = folder
                os.chdir(Path(folder, self._opening.path).parent)
        self._modules.switch_to(agent.modules)
        super()._switch_to(slot, agent, seed)

    def _attempt(self, slot: int, reply: Reply, call: Callable[..., Any], *arguments: Any) -> Any:
        try:
            result = call(*arguments)
            if self._printout.written and self._printout.flooded:
                raise streams.Flood  # the brain caught the first one
        except MemoryError:
            self._crash_log.stop(Stop.MEMORY)
        except BaseException as error:
            result, reply.errors[slot] = None, report_of(error, in_a_copy=bool(self._copies))
        self._crash_log.check_memory()
        return result

    def _load(self, agent: Agent) -> None:
        self._file.run(agent, Path(self._folder, self._opening.path))

    def _skip_breakpoint(self, *arguments: Any, **keywords: Any) -> None:
        self._breakpoints += 1

    @contextmanager
    def _loading(self) -> Iterator[None]:
        self._crash_log.note_loading()
        with self._seeding.set_aside():
            yield


def _hide_the_checkout() -> None:
    """A brain may import our packages, but its `tools` or `main` is not the one at the top of a checkout."""
    for package in OUR_PACKAGES:
        importlib.import_module(package.name)
    top = OUR_PACKAGES[0].parent
    if not is_library(str(top)):
        sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != top]
