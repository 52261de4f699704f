"""Runs a Python brain. Each agent, in each round, gets a fresh run of its file, and so globals of its own."""

import gc
import importlib
import linecache
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from games.engine.python import once
from games.engine.python.child import guards, streams
from games.engine.python.child.copies import Copies
from games.engine.python.child.crash_log import CrashLog
from games.engine.python.child.modules import Modules, OwnModules
from games.engine.python.child.seeding import Seeding
from games.engine.python.child.skills import SenseReader, SkillReader
from games.engine.python.child.thoughts import thoughts_of
from games.engine.python.child.tracebacks import report_of
from games.engine.python.messages import (
    IMPORTING,
    OUR_PACKAGES,
    SLOW_FILE,
    Opening,
    Question,
    Reply,
    Stop,
    is_library,
)
from games.engine.python.script_api import ScriptApi

SLOW_IMPORT = 0.05  # seconds
_IMPORT_SEED = 0x1397  # keeps what the file draws apart from what its first call draws


class _Agent:
    """All that one agent has in one round."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.modules: Modules = {}
        self.memory: dict[Any, Any] = {}
        self.function: Callable[..., Any]


class BrainServer:
    def __init__(self, opening: Opening, crash_log: CrashLog, scratch: str) -> None:
        self._opening, self._crash_log = opening, crash_log
        module, _, attribute = opening.script_api.partition(":")
        self._script_api: ScriptApi | None = None
        if module:
            self._script_api = getattr(importlib.import_module(module), attribute)(opening.static_observation)
        self._senses = SenseReader(opening.senses)
        api = self._script_api
        self._read_answer = api.command if api else SkillReader(opening.skills).choices
        self._agents: dict[int, _Agent] = {}  # by slot
        self._runs, self._garbage = 0, False
        self._printed_at_import: list[str] = []

        self._copies = None if opening.files is None else Copies(scratch, opening.files)
        self._folder = self._copies.folder(0) if self._copies else str(Path(opening.path).parent)
        path = Path(self._folder, opening.path)
        self._code = compile(opening.text, str(path), "exec", dont_inherit=True)  # the file may have changed
        lines = [line + "\n" for line in opening.text.split("\n")]
        linecache.cache[str(path)] = (len(opening.text), None, lines, str(path))
        free = path.stem.isidentifier() and path.stem not in {*sys.modules, *sys.stdlib_module_names}
        self._module_name = path.stem if free else "__brain__"
        sys.argv[:], sys.dont_write_bytecode = [str(path)], True
        os.chdir(path.parent)

        _hide_the_checkout()
        if opening.confined:
            guards.confine(scratch)
        if opening.shares_copy:
            guards.before_writing_in(self._folder, lambda: crash_log.stop(Stop.WRITES))
        self._seeding = Seeding()
        with self._seeding.set_aside():  # which takes up numpy, if the script API has imported it
            self._modules = OwnModules(path, self._loading)
        once.loading = self._loading
        self._printout = streams.Printout(crash_log.note_printed)
        self._printout.install()

    def answer(self, question: Question) -> Reply:
        reply = Reply({}, {}, [], {})
        for slot in question.finished:
            self._garbage |= bool(self._agents.pop(slot, None))
        observations = question.observations or [None] * len(question.slots)
        all_senses = self._senses.read(question.senses)
        cases = zip(question.slots, question.seeds, all_senses, observations, strict=True)
        for slot, seed, senses, observation in cases:
            if slot in self._opening.forfeited:
                continue
            agent = self._agents.get(slot) or self._new_agent(slot, seed, reply)
            if slot not in reply.errors:
                self._crash_log.begin(slot)
                self._switch_to(agent, seed)
                given = self._script_api.view(observation, senses) if self._script_api else senses
                reply.answers[slot] = self._attempt(slot, reply, self._think, agent, given)
                if self._printout.written:
                    reply.printed.extend((slot, line) for line in self._printout.take_lines())
            if slot in question.watched:
                reply.thoughts[slot] = thoughts_of(agent.memory)
            if slot in reply.errors:
                reply.answers.pop(slot, None)
                del self._agents[slot]
        return reply

    def _new_agent(self, slot: int, seed: int, reply: Reply) -> _Agent:
        self._crash_log.begin(slot, loading=True)
        if self._garbage:  # modules refer to themselves, so only the collector frees what they have loaded
            self._garbage = False
            gc.collect()
        folder = self._folder
        if self._copies and not self._opening.shares_copy:
            folder = self._copies.folder(slot // self._opening.agents)
        agent = self._agents[slot] = _Agent(folder)
        self._switch_to(agent, seed ^ _IMPORT_SEED)
        started = time.process_time()
        self._attempt(slot, reply, self._run_file, agent)
        seconds, self._runs = time.process_time() - started, self._runs + 1
        if (lines := self._printout.take_lines()) != self._printed_at_import:  # not once for every round
            self._printed_at_import = lines
            reply.printed.extend((IMPORTING, line) for line in lines)
        if self._runs == 2 and seconds > SLOW_IMPORT:  # the first run also imported the libraries
            reply.printed.append((IMPORTING, SLOW_FILE))
        return agent

    def _switch_to(self, agent: _Agent, seed: int) -> None:
        if agent.folder != self._folder:
            self._modules.move(self._folder, agent.folder)
            self._folder = agent.folder
            os.chdir(Path(agent.folder, self._opening.path).parent)
        self._modules.switch_to(agent.modules)
        self._seeding.seed(seed)

    def _attempt(self, slot: int, reply: Reply, call: Callable[..., Any], *arguments: Any) -> Any:
        """Calls the brain's code, and notes in `reply` what went wrong."""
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

    def _think(self, agent: _Agent, given: Any) -> Any:
        return self._read_answer(agent.function(given, agent.memory))

    def _run_file(self, agent: _Agent) -> None:
        module = ModuleType(self._module_name)
        module.__file__ = str(Path(agent.folder, self._opening.path))
        sys.modules[module.__name__] = agent.modules[module.__name__] = module  # pickle looks there
        exec(self._code, vars(module))
        sys.path[:] = dict.fromkeys(sys.path)  # each run may have added the same folder
        agent.function = getattr(module, self._opening.function)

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
