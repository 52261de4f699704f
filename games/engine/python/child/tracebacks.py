"""Describes an exception, and finds the brain's own line that led to it."""

import traceback

from ai.messages import N_
from games.engine.python.child.streams import FLOOD_BYTES, Flood
from games.engine.python.messages import FRAMES_SHOWN, ErrorReport, is_library, is_ours
from games.engine.python.script_api import AnswerError, UnknownNameError

PROBLEM_LENGTH = 1000


def report_of(error: BaseException, in_a_copy: bool) -> ErrorReport:
    report = traceback.TracebackException.from_exception(error)
    own = (frame for frame in reversed(report.stack) if not is_library(frame.filename))
    place = next(((frame.filename, frame.lineno or 1) for frame in own), None)
    stacks: list[str] = []
    link: traceback.TracebackException | None = report
    while link and len(stacks) < 3:
        link.stack[:] = [frame for frame in link.stack if not is_ours(frame.filename)][-FRAMES_SHOWN:]
        if link.stack:
            ending = "" if link is report else f"{_last_line(link)}\nThat led to:\n"
            stacks.append("".join(link.stack.format()) + ending)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    failure = ErrorReport(_last_line(report), "".join(reversed(stacks)), place)
    match error:
        case Flood():
            flood = N_("it printed more than {limit:,} bytes in one call", limit=FLOOD_BYTES)
            return failure._replace(problem=flood, costly=True)
        case SystemExit():
            return failure._replace(problem=N_("it tried to end the program ({how})", how=failure.problem))
        case FileNotFoundError(filename=str(name)) if in_a_copy:
            missing = N_("FileNotFoundError: it runs in a copy of its own files, which has no {name}")
            return failure._replace(problem=missing.format(name=repr(name)))
        case UnknownNameError():
            return failure._replace(misspelt=error.misspelt)
        case AnswerError():
            return failure._replace(problem=str(error))
        case AttributeError(name=str(name), obj=owner) if _is_given(owner):
            owner_name = type(owner).__name__.lower()
            what = N_("sense") if owner_name == "senses" else N_("{owner} field", owner=owner_name)
            known = [field for field in dir(owner) if not field.startswith("_") and not hasattr(tuple, field)]
            return failure._replace(misspelt=(what, name, known))
    return failure


def _is_given(thing: object) -> bool:
    """Whether it is one of the things that a brain is handed: its senses, or a part of its view."""
    return type(thing).__module__.startswith("games.")


def _last_line(report: traceback.TracebackException) -> str:
    return "".join(report.format_exception_only()).strip()[:PROBLEM_LENGTH]
