"""Converts a brain's input and output: the senses by name, and the skills or controls that it returns."""

import collections
import reprlib
import struct
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ai.messages import N_
from games.engine.python.messages import NOT_SET, Opening, skill_names
from games.engine.python.script_api import AnswerError, ScriptApi, UnknownNameError


class SenseReader:
    def __init__(self, names: Sequence[str]) -> None:
        self._kind: Any = collections.namedtuple("Senses", names)  # type: ignore[misc]
        self._layout = struct.Struct(f"{len(names)}d")

    def read(self, packed: bytes) -> Iterator[Any]:
        """Yields one named tuple for each agent."""
        return map(self._kind._make, self._layout.iter_unpack(packed))


class SkillReader:
    """`skills` has each one's channel and choice."""

    def __init__(self, skills: Mapping[str, tuple[int, int]]) -> None:
        self._skills = skills
        self._channels = 1 + max((channel for channel, _ in skills.values()), default=0)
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


class ControlReader:
    """`control` may return what its game takes, or skills, or a list of skills and a dict of controls."""

    def __init__(self, opening: Opening, api: ScriptApi) -> None:
        self._api, self._controls, self._skills = api, opening.controls, SkillReader(opening.skills)
        self._no_skills = self._skills.choices(None)

    def choices_and_command(self, answer: Any) -> Sequence[int]:
        parts = answer if isinstance(answer, list | tuple | set | frozenset) else [answer]
        if all(part is None for part in parts):
            return [*self._no_skills, *self._api.command(None)]
        if self._api.is_command(answer):
            return [*self._no_skills, *self._api.command(answer)]
        command = [NOT_SET] * len(self._controls)
        for part in parts:
            if part is not None and not isinstance(part, str):
                values = self._api.command(part)
                given = (
                    {str(key).strip().lower() for key in part} if isinstance(part, dict) else self._controls
                )
                for column, name in enumerate(self._controls):
                    if name in given:
                        command[column] = values[column]
        return [*self._skills.choices([part for part in parts if isinstance(part, str)]), *command]
