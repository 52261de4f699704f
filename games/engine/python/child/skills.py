"""Converts the input and the output of `decide`: the senses by name, and the skills that it returns."""

import collections
import reprlib
import struct
from collections.abc import Iterator, Sequence
from typing import Any

from ai.messages import N_
from games.engine.python.messages import skill_names
from games.engine.python.script_api import AnswerError, UnknownNameError


class SenseReader:
    def __init__(self, names: list[str]) -> None:
        self._kind: Any = collections.namedtuple("Senses", names)  # type: ignore[misc]
        self._layout = struct.Struct(f"{len(names)}d")

    def read(self, packed: bytes) -> Iterator[Any]:
        """Yields one named tuple for each agent."""
        return map(self._kind._make, self._layout.iter_unpack(packed))


class SkillReader:
    """`skills` has each one's channel and choice."""

    def __init__(self, skills: dict[str, tuple[int, int]]) -> None:
        self._skills = skills
        self._channels = 1 + max(channel for channel, _ in skills.values())
        self._known: dict[Any, Sequence[int]] = {}  # a brain has only a few different answers

    def choices(self, answer: Any) -> Sequence[int]:
        key = tuple(answer) if type(answer) is list else answer
        try:
            return self._known[key]
        except KeyError:
            self._known[key] = self._read(answer)
            return self._known[key]
        except TypeError:  # it cannot be a key
            return self._read(answer)

    def _read(self, answer: Any) -> Sequence[int]:
        texts = answer if isinstance(answer, list | tuple | set | frozenset) else [answer]
        choices = [0] * self._channels
        for text in texts:
            if text is not None and not isinstance(text, str):
                problem = N_("decide returned {answer}; it must return a list of skills")
                raise AnswerError(problem.format(answer=reprlib.repr(answer)))
            for name in skill_names(text or ""):
                if name not in self._skills:
                    raise UnknownNameError(N_("skill"), name, self._skills)
                channel, choice = self._skills[name]
                choices[channel] = choice
        return choices
