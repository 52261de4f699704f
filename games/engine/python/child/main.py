"""Runs a brain's file, then answers questions until the match has no more."""

import importlib
import linecache
import os
import pickle
import random
import sys
from collections import defaultdict
from collections.abc import Callable
from os import _exit as leave  # the real one: the watchdog replaces os._exit
from pathlib import Path
from types import ModuleType
from typing import Any

from games.engine.python.child import keeper, streams
from games.engine.python.child.mishaps import mishap_of
from games.engine.python.child.skills import SenseReader, SkillReader
from games.engine.python.child.thoughts import thoughts_of
from games.engine.python.child.watchdog import Watchdog
from games.engine.python.cockpit import Cockpit
from games.engine.python.messages import IDLE, IMPORTING, Opening, Question, Reply


def serve(lifeline: str, cockpit_reference: str) -> None:
    keeper.keep(int(lifeline))
    module, _, attribute = cockpit_reference.partition(":")
    cockpit_class = getattr(importlib.import_module(module), attribute) if module else None
    questions, replies, black_box = streams.take_over()
    try:
        opening: Opening = pickle.load(questions)
        cockpit = cockpit_class(opening.scenery) if cockpit_class else None  # untimed, since it may compile
        brain = _Brain(opening, cockpit, Watchdog(black_box, opening.seconds))
        reply = brain.load()
        while True:
            pickle.dump(reply, replies)
            replies.flush()
            reply = brain.answer(pickle.load(questions))
    except Exception as error:  # not the brain's, which are caught call by call
        os.write(black_box, f"{error!r}\n".encode(errors="replace"))
        leave(1)  # without waiting for the brain's threads


class _Brain:
    def __init__(self, opening: Opening, cockpit: Cockpit | None, watchdog: Watchdog) -> None:
        self._opening, self._cockpit, self._watchdog = opening, cockpit, watchdog
        self._printout = streams.Printout(watchdog.note_printed)
        self._printout.install()
        self._senses = SenseReader(opening.senses)
        self._understand = cockpit.command if cockpit else SkillReader(opening.skills).choices
        self._memories: dict[int, dict[Any, Any]] = defaultdict(dict)

    def load(self) -> Reply:
        reply = Reply({}, {}, [], {})
        self._attempt(IMPORTING, reply, self._run_file)
        self._watchdog.begin(IDLE)
        return reply

    def answer(self, question: Question) -> Reply:
        reply = Reply({}, {}, [], {})
        observations = question.observations or [None] * len(question.slots)
        cases = zip(
            question.slots, question.seeds, self._senses.read(question.senses), observations, strict=True
        )
        for slot, seed, senses, observation in cases:
            if slot in self._opening.forfeited:
                continue
            given = self._cockpit.view(observation, senses) if self._cockpit else senses
            reply.answers[slot] = self._attempt(slot, reply, self._think, seed, given, self._memories[slot])
            if slot in question.watched:
                reply.thoughts[slot] = thoughts_of(self._memories[slot])
            if slot in reply.mishaps:
                del reply.answers[slot], self._memories[slot]
        self._watchdog.begin(IDLE)
        return reply

    def _attempt(self, slot: int, reply: Reply, call: Callable[..., Any], *arguments: Any) -> Any:
        """Calls the brain's code, and notes in `reply` what it printed and what went wrong."""
        self._watchdog.begin(slot)
        try:
            result = call(*arguments)
            if self._printout.written and self._printout.flooded:
                raise streams.Flood  # the brain caught the first one
        except BaseException as error:
            result, reply.mishaps[slot] = None, mishap_of(error)
        if self._printout.written:
            reply.printed.extend((slot, line) for line in self._printout.take_lines())
        return result

    def _think(self, seed: int, given: Any, memory: dict[Any, Any]) -> Any:
        _seed(seed)
        return self._understand(self._function(given, memory))

    def _run_file(self) -> None:
        """Runs the text that the match read, since the file may have changed since."""
        path, text = self._opening.path, self._opening.text
        stem = Path(path).stem
        module = ModuleType(stem if stem.isidentifier() and stem not in sys.modules else "__brain__")
        module.__file__ = path
        sys.modules[module.__name__] = module  # dataclasses and pickle look there
        linecache.cache[path] = (len(text), None, [line + "\n" for line in text.split("\n")], path)
        sys.argv[:] = [path]
        sys.path.insert(0, str(Path(path).parent))
        if Path(path).with_name("ai.py").is_file():  # the user's own, not our package of that name
            sys.modules.pop("ai", None)
        sys.dont_write_bytecode = True  # no litter beside the brain, and nothing stale after a quick save
        _seed(self._opening.seed)
        exec(compile(text, path, "exec", dont_inherit=True), vars(module))
        self._function = getattr(module, self._opening.function)


def _seed(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)
