"""A Python brain as a blueprint, for a trainer that wants its advice and not its play."""

import numpy as np

from ai.arrays import Json
from ai.brain import Brain, Decision, Situation
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.python.batch import Batch
from games.engine.python.echo import shared_echo
from games.engine.python.script import CONTROL
from games.engine.setup import BrainFile


class Teacher:
    def __init__(self, game: Game, brain: BrainFile) -> None:
        if brain.outline.get("function") == CONTROL:
            raise InputError(
                f"{brain.name} defines `control`, which uses no skills; only a brain with `decide` can be imitated"
            )
        self._game, self._brain = game, brain

    def build(self, agents: int) -> Brain:
        return _Advice(self._game, self._brain, agents)

    def outline(self) -> Json:
        return self._brain.outline


class _Advice:
    """Its process ends when nothing refers to it any more."""

    def __init__(self, game: Game, brain: BrainFile, agents: int) -> None:
        echo = shared_echo(brain.name, brain.source)
        self._batch = Batch(game, brain, 0, lambda slot, line: echo.say(line, None))
        self._vocabulary, self._agents = game.vocabulary, agents

    def decide(self, situation: Situation) -> Decision:
        slots = np.flatnonzero(situation.awake)
        senses = np.array([situation.senses[name][slots] for name in self._vocabulary.senses], float).T
        answers = self._batch.ask(slots.tolist(), situation.dice.keys[slots], senses)
        if fault := next(iter(self._batch.faults.values()), None):  # going on would teach the wrong thing
            raise InputError(f"{fault.summary} (a teacher must have an answer every time)")
        decision = Decision(self._vocabulary, self._agents)
        for slot, choices in answers.items():
            decision.choices[:, slot] = choices
        return decision

    def thoughts(self, agent: int) -> Json:
        self._batch.watched.add(agent)
        return self._batch.thoughts.get(agent, {})
