"""Runs code beside a Python brain's file, in the brain's own process. Exercises test single functions so."""

import pickle
from collections.abc import Callable
from typing import Any, NamedTuple

import cloudpickle

from games.engine.faults import Fault
from games.engine.python.faults import Sources
from games.engine.python.limits import Limits
from games.engine.python.messages import Call, Opening, Reply
from games.engine.python.parameters import WrittenTable, tables_for
from games.engine.python.process import DiedError, Process
from games.engine.python.script import read_script
from games.engine.setup import BrainFile

_SERVER = "games.engine.python.child.calls:CallServer"


class CallResult(NamedTuple):
    value: Any
    printed: list[str]
    fault: Fault | None = None


class RemoteModule:
    """`brain` has a bundle. After its process has died, the next call starts another."""

    def __init__(self, brain: BrainFile, limits: Limits) -> None:
        assert brain.bundle
        path, files, confined = brain.bundle.main, brain.bundle.files, brain.bundle.confined
        script = read_script(brain.source, path)
        parameters = tables_for(WrittenTable(script, path).declared)
        self._opening = Opening(path, script.text, script.function, files, confined, parameters)
        self._sources, self._limits = Sources(script, path, brain.bundle), limits
        self._process: Process | None = None

    def run(self, function: Callable[..., Any], arguments: tuple[Any, ...], seed: int) -> CallResult:
        """Calls `function(module, *arguments)` there. `seed` fixes the brain's random numbers."""
        message = pickle.dumps(Call(cloudpickle.dumps((function, arguments)), seed))
        try:
            if self._process is None:
                self._process = Process(_SERVER, self._limits, private=True, bare=self._opening.confined)
                self._process.exchange(pickle.dumps(self._opening))
            reply: Reply = self._process.exchange(message)
        except DiedError as death:
            self.close()
            return CallResult(None, death.printed, self._sources.fault_of_death(death, self._limits))
        shorten = self._process.shorten
        fault = self._sources.fault_of(reply.errors[0], shorten) if reply.errors else None
        if fault and not reply.errors[0].place:  # no line of the brain's is to blame
            fault = fault._replace(traceback="")
        return CallResult(reply.answers.get(0), [shorten(line) for _, line in reply.printed], fault)

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None
