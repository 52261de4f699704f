"""Checks a utility brain's options against a game's senses and skills, and lists their parts by number."""

from typing import NamedTuple

import numpy as np

from ai.brain import Vocabulary
from ai.conditions import Condition
from ai.schema import inside
from ai.utility.definition import OptionDefinition, ReasonerDefinition


class Requirement(NamedTuple):
    """The option scores 0 unless this holds. It is the option's `when`, or what one of its skills needs."""

    option: int
    condition: Condition


class Consideration(NamedTuple):
    option: int
    curve: str
    input: Condition
    start: Condition
    end: Condition
    floor: Condition


class Options:
    def __init__(self, definition: ReasonerDefinition, vocabulary: Vocabulary) -> None:
        self.definition, self.vocabulary = definition, vocabulary
        self.names = list(definition.options)
        self.skills = [option.do for option in definition.options.values()]
        self.inertia = self._read("inertia", definition.inertia)
        self.weights: list[Condition] = []
        self.requirements: list[Requirement] = []
        self.considerations: list[Consideration] = []
        for number, (name, option) in enumerate(definition.options.items()):
            with inside("options", name):
                self._add(number, option)
        groups = [option.group for option in definition.options.values()]
        # The numbers of each group's options.
        self.groups = {name: np.flatnonzero([group == name for group in groups]) for name in groups}

    def formulas(self) -> list[list[Condition]]:
        """Lists everything that is worked out from the senses at a decision."""
        return [
            [self.inertia],
            [each.condition for each in self.requirements],
            self.weights,
            [each.input for each in self.considerations],
            [each.start for each in self.considerations],
            [each.end for each in self.considerations],
            [each.floor for each in self.considerations],
        ]

    def _add(self, number: int, option: OptionDefinition) -> None:
        self.weights.append(self._read("weight", option.weight))
        with inside("do"):
            needs = [self.vocabulary.skill(name).needs for name in option.do]
        for text in dict.fromkeys(filter(None, [option.when, *needs])):
            self.requirements.append(Requirement(number, self._read("when", text)))
        for index, each in enumerate(option.considerations):
            texts = {"input": each.input, "from": each.start, "to": each.end, "floor": each.floor}
            with inside("considerations", index):
                self.considerations.append(
                    Consideration(number, each.curve, *map(self._read, texts, texts.values()))
                )

    def _read(self, key: str, text: str) -> Condition:
        with inside(key):
            return self.vocabulary.condition(text)
