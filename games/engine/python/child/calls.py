"""Calls any function of a Python brain's file, under the same guards and limits as in a match."""

import pickle
from collections import deque
from collections.abc import Mapping, Set
from numbers import Integral, Real
from typing import Any

import cloudpickle  # noqa: F401  (a call refers to it, and importing it later would count as the brain's time)

from ai.messages import N_
from games.engine.python.child.brain import BrainServer
from games.engine.python.child.runner import Agent
from games.engine.python.messages import Call, Foreign, Reply
from games.engine.python.script_api import AnswerError


class CallServer(BrainServer):
    def answer(self, call: Call) -> Reply:  # type: ignore[override]
        """The file is run afresh for each call. The result is the reply's answer for slot 0."""
        reply = Reply({}, {}, [], {})
        agent = self._new_agent(0, call.seed, reply)
        if not reply.errors:
            self._call(0, agent, call.seed, call, None, reply)
        return reply

    def _think(self, agent: Agent, call: Call) -> Any:
        function, arguments = pickle.loads(call.work)
        try:
            return _plain(function(agent.module, *arguments))
        except AttributeError as error:
            if error.obj is agent.module:
                raise AnswerError(N_("the file needs a function called `{name}`", name=error.name)) from None
            raise


def _plain(value: Any) -> Any:
    """Copies a result into Python's own types, since the other process has none of the brain's classes."""
    if value is None or isinstance(value, bool):
        return value
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, str):
        return "".join(value)
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, complex):
        return complex(value.real, value.imag)
    if isinstance(value, Mapping):
        return {_plain(key): _plain(each) for key, each in value.items()}
    for kinds, plain in ((tuple, tuple), (list | deque, list), (Set, frozenset)):
        if isinstance(value, kinds):
            return plain(map(_plain, value))
    return Foreign(type(value).__name__)
