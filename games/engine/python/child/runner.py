"""Calls a Python brain. Each agent, in each round, gets a fresh run of its file, and so globals of its own."""

import importlib
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from games.engine.python import draw, once
from games.engine.python.child.modules import Modules
from games.engine.python.child.numbers import GIVEN, Table, compile_with_given_table
from games.engine.python.child.seeding import Seeding
from games.engine.python.child.skills import ControlReader, SenseReader, SkillReader
from games.engine.python.child.thoughts import thoughts_of
from games.engine.python.messages import Opening, Question, Reply
from games.engine.python.script_api import ScriptApi

_IMPORT_SEED = 0x1397  # keeps the random numbers of the file's run apart from those of its first call


class Agent:
    """All that one agent has in one round. `loaded` is what `once` has kept for its values of the parameters."""

    def __init__(self, parameters: Table, loaded: once.Results) -> None:
        self.parameters, self.loaded = dict(parameters), loaded
        self.modules: Modules = {}
        self.memory: dict[Any, Any] = {}
        self.function: Callable[..., Any]
        self.module: ModuleType


class Runner(ABC):
    """Answers the match's questions. A subclass says where the code comes from, and what becomes of its errors."""

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._senses, self._seeding = SenseReader(opening.senses), Seeding()
        self._script_api: ScriptApi | None = None
        self._read_answer = SkillReader(opening.skills).choices
        if opening.script_api:
            module, _, attribute = opening.script_api.partition(":")
            api = getattr(importlib.import_module(module), attribute)(opening.static_observation)
            self._script_api, self._read_answer = api, ControlReader(opening, api).choices_and_command
        self._agents: dict[int, Agent] = {}  # by slot
        self._loaded: dict[object, once.Results] = {}  # by the values of the parameters
        self._drawing_problems: set[str] = set()  # each is told once

    def answer(self, question: Question) -> Reply:
        reply = Reply({}, {}, [], {})
        for slot in question.finished:
            self._agents.pop(slot, None)
        observations = question.observations or [None] * len(question.slots)
        all_senses = self._senses.read(question.senses)
        cases = zip(question.slots, question.seeds, all_senses, observations, strict=True)
        sheets: dict[int, draw._Sheet] = {}  # the agents of a round share one, and so its limit
        for slot, seed, senses, observation in cases:
            if slot in self._opening.forfeited:
                continue
            agent = self._agents.get(slot) or self._new_agent(slot, seed, reply)
            sheet = None
            if question.draws and slot in question.watched:
                sheet = sheets.setdefault(slot // self._opening.agents, draw._Sheet())
            if slot not in reply.errors:
                draw._sheet = sheet
                try:
                    self._call(slot, agent, seed, senses, observation, reply)
                finally:
                    draw._sheet = None
            if slot in question.watched:
                reply.thoughts[slot] = thoughts_of(agent.memory)
            if sheet:
                self._note_drawing(slot, *sheet.take(), reply)
            if slot in reply.errors:
                reply.answers.pop(slot, None)
                del self._agents[slot]
        return reply

    def _call(self, slot: int, agent: Agent, seed: int, senses: Any, observation: Any, reply: Reply) -> None:
        self._switch_to(slot, agent, seed)
        given = self._script_api.view(observation, senses) if self._script_api else senses
        reply.answers[slot] = self._attempt(slot, reply, self._think, agent, given)

    def _note_drawing(self, slot: int, drawing: str, problem: str, reply: Reply) -> None:
        if drawing:
            reply.thoughts[slot][draw.KEY] = drawing
        if problem and (kind := problem.partition(":")[0]) not in self._drawing_problems:
            self._drawing_problems.add(kind)
            reply.printed.append((slot, problem))

    def _new_agent(self, slot: int, seed: int, reply: Reply) -> Agent:
        tables = self._opening.parameters
        table = tables[slot // self._opening.agents % len(tables)]
        agent = self._agents[slot] = Agent(table, self._loaded.setdefault(tuple(table.items()), {}))
        self._switch_to(slot, agent, seed ^ _IMPORT_SEED)
        self._attempt(slot, reply, self._load, agent)
        return agent

    def _switch_to(self, slot: int, agent: Agent, seed: int) -> None:
        once.results = agent.loaded
        self._seeding.seed(seed)

    def _think(self, agent: Agent, given: Any) -> Any:
        return self._read_answer(agent.function(given, agent.memory))

    @abstractmethod
    def _load(self, agent: Agent) -> None:
        """Gives a new agent its function."""

    @abstractmethod
    def _attempt(self, slot: int, reply: Reply, call: Callable[..., Any], *arguments: Any) -> Any:
        """Calls the brain's code, and notes in `reply` what went wrong."""


class CompiledFile:
    """A brain's file, compiled from the text that was read, since the file may have changed by now."""

    def __init__(self, opening: Opening, path: Path) -> None:
        self._function = opening.function
        self._code: CodeType
        if opening.parameters[0]:
            self._code = compile_with_given_table(opening.text, str(path))
        else:
            self._code = compile(opening.text, str(path), "exec", dont_inherit=True)
        free = path.stem.isidentifier() and path.stem not in {*sys.modules, *sys.stdlib_module_names}
        self._module_name = path.stem if free else "__brain__"

    def run(self, agent: Agent, path: Path) -> None:
        module = ModuleType(self._module_name)
        vars(module).update({"__file__": str(path), GIVEN: agent.parameters})
        sys.modules[module.__name__] = agent.modules[module.__name__] = module  # pickle looks there
        exec(self._code, vars(module))
        sys.path[:] = dict.fromkeys(sys.path)  # each run may have added the same folder
        agent.module, agent.function = module, getattr(module, self._function)
