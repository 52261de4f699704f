"""Puts what went wrong in a Python brain into words."""

import linecache
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ai.messages import N_
from ai.schema import unknown
from games.engine.faults import Fault
from games.engine.python.limits import Limits
from games.engine.python.messages import FRAMES_SHOWN, STARTING, ErrorReport, is_library, is_ours
from games.engine.python.process import DiedError
from games.engine.python.script import Script
from games.engine.setup import Bundle

_FRAME = re.compile(r'^  File "(.*)", line (\d+|\?+) in (.*?)\r?$', re.MULTILINE)  # as faulthandler writes it


def cause_of(death: DiedError, limits: Limits) -> str:
    if death.stop:
        return limits.explain(death.stop, death.loading)
    if crash := re.search(r"(?:Fatal Python error|fatal exception): (.*?)\r?$", death.stack, re.MULTILINE):
        return N_("it crashed ({how})", how=crash[1])
    if death.slot == STARTING:
        last_line = death.stack.strip().rpartition("\n")[2]
        return N_("its process could not start: {why}", why=last_line or death.exit_code)
    return N_("its process ended, with status {status}", status=death.exit_code)


@dataclass(frozen=True)
class Sources:
    """A brain's code, from which a fault quotes its lines."""

    script: Script
    path: str
    bundle: Bundle | None

    def fault_of(self, failure: ErrorReport, shorten: Callable[[str], str] = str) -> Fault:
        """`shorten` takes the scratch folder out of paths."""
        problem = unknown(*failure.misspelt) if failure.misspelt else failure.problem
        place, traceback = failure.place, failure.traceback
        if place is None:  # the call was over, so point at the bad name, or else at the function
            line = self.script.line_with(failure.misspelt[1]) if failure.misspelt else self.script.line
            place, traceback = (self.path, line), self._frame(self.path, line, self.script.function)
        texts = f"{place[0]}:{place[1]}", problem, f"Traceback (most recent call last):\n{traceback}"
        place_text, problem, traceback = map(shorten, texts)
        return Fault(place_text, problem, traceback, failure.costly)

    def fault_of_death(self, death: DiedError, limits: Limits) -> Fault:
        # There is a stack for each thread, the main one last, each with its innermost frame first.
        stacks = [stack for block in re.split(r"\n\r?\n", death.stack) if (stack := _FRAME.findall(block))]
        frames = [
            (self._unescape(file), int(line) if line.isdigit() else self.script.line, function)
            for file, line, function in (stacks[-1] if stacks else ())
            if not is_ours(file)
        ]
        place = next(((file, line) for file, line, _ in frames if not is_library(file)), None)
        traceback = "".join(self._frame(*frame) for frame in frames[:FRAMES_SHOWN][::-1])
        return self.fault_of(ErrorReport(cause_of(death, limits), traceback, place, costly=True))

    def _frame(self, file: str, line: int, function: str) -> str:
        if file == self.path:
            lines = self.script.text.split("\n")
        elif self.bundle and (source := self.bundle.files.get(Path(file).as_posix())):
            lines = source.decode(errors="replace").split("\n")
        else:
            linecache.checkcache(file)
            lines = linecache.getlines(file)
        return f'  File "{file}", line {line}, in {function}\n    {"".join(lines[line - 1 : line]).strip()}\n'

    def _unescape(self, file: str) -> str:
        """faulthandler writes only ASCII, which matters for an accent in the name of a brain or its folder."""
        for known in (self.path, str(Path(self.path).parent)):
            file = file.replace(known.encode("ascii", "backslashreplace").decode(), known)
        return file
