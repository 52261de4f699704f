"""A trained network as a brain."""

import numpy as np

from ai.arrays import Floats, Ints, Json
from ai.brain import REST, Decision, Situation, Vocabulary
from ai.neural.model import Model, softmax
from ai.schema import DefinitionError

NONSENSE = -1


class Policy:
    """Connects a model to a game by name, so that it keeps working when the game gains senses or skills.

    It takes each channel's best-scoring choice or, with `sample`, draws one by its probability.
    """

    def __init__(self, model: Model, vocabulary: Vocabulary, sample: bool = False) -> None:
        missing = [name for name in model.senses if name not in vocabulary.senses]
        missing += [
            name for names in model.channels.values() for name in names if name not in vocabulary.skills
        ]
        if missing:
            raise DefinitionError(f"the network uses {missing[0]!r}, which this game does not have")
        self.model = model
        self.vocabulary = vocabulary
        self.sample = sample
        # For each of the model's channels: the game's channel, and the game's number for each choice.
        self.wiring = [
            (vocabulary.slot(skills[0])[0], np.array([REST, *(vocabulary.slot(name)[1] for name in skills)]))
            for skills in model.channels.values()
        ]

    def picks_for(self, decision: Decision) -> Ints:
        """[agent, channel]: a decision in the model's own numbering. A skill that it lacks becomes none."""
        matches = [decision.choices[channel, :, None] == choices for channel, choices in self.wiring]
        return np.array([match.argmax(axis=1) for match in matches]).T

    def build(self, agents: int) -> "PolicyBrain":
        return PolicyBrain(self, agents)

    def outline(self) -> Json:
        widths = [len(self.model.senses), *(len(bias) for _, bias in self.model.layers)]
        return {"layers": widths, "outputs": self.model.channels}


class PolicyBrain:
    def __init__(self, policy: Policy, agents: int) -> None:
        self.policy = policy
        self.inputs: Floats = np.zeros((agents, len(policy.model.senses)), np.float32)
        self.picks: Ints = np.zeros((agents, len(policy.wiring)), np.int64)  # in the model's own numbering
        self._scores = [np.zeros((agents, size), np.float32) for size in policy.model.branches]

    def decide(self, situation: Situation) -> Decision:
        policy, awake = self.policy, situation.awake
        decision = Decision(policy.vocabulary, len(awake))
        self.inputs = np.array([situation.senses[name] for name in policy.model.senses], np.float32).T
        with np.errstate(all="ignore"):
            for branch, scores in enumerate(policy.model.scores(self.inputs[awake])):
                if policy.sample:
                    rolls = situation.dice.roll(branch)[awake, None]
                    picks = (softmax(scores).cumsum(axis=1)[:, :-1] <= rolls).sum(axis=1)
                else:
                    picks = scores.argmax(axis=1)
                self._scores[branch][awake] = np.nan_to_num(scores)
                self.picks[awake, branch] = picks
                channel, choices = policy.wiring[branch]
                sound = np.isfinite(scores).all(axis=1)
                decision.choices[channel, awake] = np.where(sound, choices[picks], NONSENSE)
        return decision

    def thoughts(self, agent: int) -> Json:
        """Each channel's probabilities, in percent."""
        with np.errstate(over="ignore"):
            return {
                "outputs": [[round(100 * float(p)) for p in softmax(part[agent])] for part in self._scores]
            }
