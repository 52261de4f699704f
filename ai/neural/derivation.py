"""Works out a network's inputs and outputs from the teacher that it is to imitate."""

from collections.abc import Callable, Mapping

import numpy as np

from ai.arrays import Floats
from ai.brain import Skill, Vocabulary
from ai.conditions import Condition
from ai.neural.outputs import Output
from ai.neural.spec import Spec

KEYBOARD_SHARE = 0.8  # a control that is at rest or at a limit this often must be worked by keys


def spec_for_teacher(read_teacher: Callable[[Vocabulary], object], vocabulary: Vocabulary) -> Spec:
    """Picks the senses that the teacher reads and the skills that it uses, or all if it names none."""
    recorder = RecordingVocabulary(vocabulary)
    read_teacher(recorder)
    used = ([name for name in names if name in recorder.used] for names in vocabulary.channels.values())
    return Spec(
        inputs=tuple(name for name in vocabulary.senses if name in recorder.read),
        outputs=tuple(Output(skills=tuple(names)) for names in used if names) or "skills",
    ).completed(vocabulary)


def outputs_for_person(settings: Mapping[str, Floats], vocabulary: Vocabulary) -> tuple[Output, ...]:
    """Gives each raw control an output. Keys get a discrete one: the mean of left and right is no use."""
    outputs = []
    for name, limits in vocabulary.controls.items():
        at_rest_or_limit = np.isin(settings[name], (limits.low, 0, limits.high))
        keyed = limits.low < 0 and at_rest_or_limit.mean() >= KEYBOARD_SHARE
        outputs.append(Output(control=name, values=3 if keyed else None))
    return tuple(outputs)


class RecordingVocabulary(Vocabulary):
    """Records the senses and skills that a brain of any kind looks up while its file is read."""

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
