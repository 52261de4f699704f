import numpy as np

from ai.brain import Skill, Vocabulary
from ai.neural.outputs import ActionMap, Output

SKILLS = {"walk": "legs", "run": "legs", "hop": "legs", "wave": "arms"}
VOCABULARY = Vocabulary([], [Skill(name, channel, "") for name, channel in SKILLS.items()])


def regrets(logits, *outputs):
    found = ActionMap([Output(skills=skills) for skills in outputs], VOCABULARY).regrets(
        np.array([logits], float)
    )
    return {channel: rows[0].tolist() for channel, rows in found.items()}


def test_a_skills_regret_is_that_of_the_best_option_with_it():
    # The options are none, walk, walk+wave and run. None has `hop`.
    assert regrets([-20, 2, 4, 0], ("walk", "walk+wave", "run")) == {0: [1, 0, 0.5, 1], 1: [0.25, 0]}


def test_a_channel_that_two_outputs_share_has_no_regrets():
    assert regrets([0, 2, 0, 1], ("walk+wave",), ("run",)) == {1: [0.25, 0]}
