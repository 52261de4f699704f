"""Writes one temperament as changes to another, since most of it is the same for everyone in a game."""

from collections.abc import Iterable
from typing import Any

from ai.arrays import Json
from ai.emotion.definition import type_name
from ai.emotion.occ import OPPOSITES
from ai.messages import N_
from ai.schema import DefinitionError, keyword, require, unknown

SECTIONS = ("goals", "norms", "attitudes", "tallies", "events", "emotions")


def vary(model: Json, changes: Json, without: Iterable[str] = ()) -> Json:
    """Merges `changes` into a copy of a written temperament, and removes the entries in `without`."""
    varied: Json = _merged(model, changes)
    sections = [varied[key] for key in SECTIONS if isinstance(varied.get(key), dict)]
    for name in dict.fromkeys(without):
        require(N_("entry"), [name], [known for section in sections for known in section], "without")
        lines = [_entries(event, "says_in") for event in _entries(varied, "events").values()]
        for section in (*sections, *lines):
            section.pop(name, None)
    return varied


def _merged(model: Any, changes: Any) -> Any:
    """Dictionaries are merged key by key. A list or a number replaces what was there."""
    if changes is None:
        return _merged(model, {}) if isinstance(model, dict) else model
    if not isinstance(changes, dict):
        return changes
    old = {keyword(key): value for key, value in model.items()} if isinstance(model, dict) else {}
    new = {keyword(key): value for key, value in changes.items()}
    return {key: _merged(old.get(key), new.get(key)) for key in old | new}


def refuse_unused_entries(model: Json, varied: Json) -> None:
    """Refuses a new entry that nothing uses, since it is probably a misspelling of an existing one.

    This is for a game whose events all come from a generator, so that each needs a trigger.
    """
    events, emotions = _entries(varied, "events"), _entries(varied, "emotions")
    triggered = [name for name, event in events.items() if _has(event, "when") or _has(event, "rises")]
    typed = [
        name for name, emotion in emotions.items() if _has(emotion, "type") or type_name(name) in OPPOSITES
    ]
    norms = [name for event in events.values() for name in _entries(event, "norms")]
    goals = [name for event in events.values() for name in _entries(event, "goals")]
    goals += [end for goal in _entries(varied, "goals").values() for end in _entries(goal, "links")]
    checks = [("event", triggered, N_("`when` or `rises`")), ("emotion", typed, N_("a `type`"))]
    if model:
        checks += [
            ("norm", norms, N_("an event that keeps or breaks it")),
            ("goal", goals, N_("an event or a link to it")),
        ]
    for what, in_use, need in checks:
        known = _entries(model, f"{what}s")
        for name in _entries(varied, f"{what}s"):
            if name not in known and name not in in_use:
                problem = N_(
                    "{problem} (a new one needs {need})", problem=unknown(what, name, known), need=need
                )
                raise DefinitionError(problem, (f"{what}s", name))


def _entries(written: Any, key: str) -> Json:
    """Nothing has been checked yet, so any value may have any type."""
    return written[key] if _has(written, key) and isinstance(written[key], dict) else {}


def _has(written: Any, key: str) -> bool:
    return isinstance(written, dict) and bool(written.get(key))
