"""Works out a network's inputs and outputs from the teacher that it is to imitate."""

from collections.abc import Callable, Mapping

import numpy as np

from ai.arrays import Floats
from ai.brain import Skill, Vocabulary
from ai.conditions import Condition
from ai.neural.outputs import Output
from ai.neural.spec import Spec

KEYED = 0.8  # a control that spends this share of its time at rest or at an end is worked by keys


def spec_for_teacher(read_teacher: Callable[[Vocabulary], object], vocabulary: Vocabulary) -> Spec:
    """The senses that its conditions read, and the skills that it uses. If it has none of either: all."""
    witness = _Witness(vocabulary)
    read_teacher(witness)
    used = ([name for name in names if name in witness.used] for names in vocabulary.channels.values())
    return Spec(
        inputs=tuple(name for name in vocabulary.senses if name in witness.read),
        outputs=tuple(Output(skills=tuple(names)) for names in used if names) or "skills",
    ).completed(vocabulary)


def outputs_for_person(settings: Mapping[str, Floats], vocabulary: Vocabulary) -> tuple[Output, ...]:
    """Raw controls. Keys get a discrete output, since the mean of "left" and "right" is no use to anybody."""
    outputs = []
    for name, lever in vocabulary.controls.items():
        keyed = lever.low < 0 and np.isin(settings[name], (lever.low, 0, lever.high)).mean() >= KEYED
        outputs.append(Output(control=name, values=3 if keyed else None))
    return tuple(outputs)


class _Witness(Vocabulary):
    """Notes what a brain of any kind looks up while it is being read."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.read: set[str] = set()
        self.used: set[str] = set()
        super().__init__(list(vocabulary.senses.values()), list(vocabulary.skills.values()))
        self.read.clear()

    def skill(self, name: str) -> Skill:
        skill = super().skill(name)
        self.used.add(name)
        for text in filter(None, (skill.needs, skill.until)):
            self.condition(text)
        return skill

    def condition(self, text: str, *extra_senses: str) -> Condition:
        condition = super().condition(text, *extra_senses)
        self.read.update(condition.reads)
        return condition
