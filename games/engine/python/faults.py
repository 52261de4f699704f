"""Puts what went wrong in a Python brain into words."""

import linecache
import re
from pathlib import Path

from ai.schema import unknown
from games.engine.faults import Fault
from games.engine.language import phrase
from games.engine.python.messages import FRAMES_SHOWN, IMPORT_ALLOWANCE, IMPORTING, STARTING, Mishap, is_ours
from games.engine.python.process import DiedError
from games.engine.python.script import Script

_FRAME = re.compile(r'^  File "(.*)", line (\d+|\?+) in (.*?)\r?$', re.MULTILINE)  # as faulthandler writes it


def fault_of(mishap: Mishap, script: Script, path: str) -> Fault:
    problem = unknown(*mishap.misspelt) if mishap.misspelt else mishap.problem
    place, traceback = mishap.place, mishap.traceback
    if place is None:  # the call was over, so point at the bad name, or else at the function
        line = script.line_with(mishap.misspelt[1]) if mishap.misspelt else script.line
        place, traceback = (path, line), _frame(path, line, script.function, script, path)
    traceback = f"Traceback (most recent call last):\n{traceback}"
    return Fault(f"{place[0]}:{place[1]}", problem, traceback, mishap.costly)


def mishap_from_death(death: DiedError, script: Script, path: str, seconds: float) -> Mishap:
    words = death.last_words
    if re.search(r"^Timeout \(", words, re.MULTILINE):
        limit = seconds * (IMPORT_ALLOWANCE if death.slot == IMPORTING else 1)
        problem = phrase("it was still running after {limit:g} s").format(limit=limit)
    elif crash := re.search(r"(?:Fatal Python error|fatal exception): (.*?)\r?$", words, re.MULTILINE):
        problem = phrase("it crashed ({how})").format(how=crash[1])
    elif death.slot == STARTING:
        last_line = words.strip().rpartition("\n")[2]
        problem = phrase("its process could not start: {why}").format(why=last_line or death.status)
    else:
        problem = phrase("its process ended, with status {status}").format(status=death.status)
    # A stack for each thread, the main one last, each with its innermost frame first.
    stacks = [stack for block in re.split(r"\n\r?\n", words) if (stack := _FRAME.findall(block))]
    frames = [
        (_unescape(file, path), int(line) if line.isdigit() else script.line, function)
        for file, line, function in (stacks[-1] if stacks else ())
    ]
    frames = [frame for frame in frames if not is_ours(frame[0])][:FRAMES_SHOWN]
    traceback = "".join(_frame(file, line, function, script, path) for file, line, function in frames[::-1])
    return Mishap(problem, traceback, frames[0][:2] if frames else None, costly=True)


def _frame(file: str, line: int, function: str, script: Script, path: str) -> str:
    linecache.checkcache(file)
    lines = script.text.split("\n") if file == path else linecache.getlines(file)
    return f'  File "{file}", line {line}, in {function}\n    {"".join(lines[line - 1 : line]).strip()}\n'


def _unescape(file: str, path: str) -> str:
    """faulthandler writes only ASCII, which matters for an accent in the name of a brain or its folder."""
    for known in (path, str(Path(path).parent)):
        file = file.replace(known.encode("ascii", "backslashreplace").decode(), known)
    return file
