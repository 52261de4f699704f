"""A network as a brain."""

import numpy as np

from ai.arrays import Floats, Json, Mask
from ai.brain import Decision, Situation, Vocabulary
from ai.dice import Dice
from ai.neural.model import Model
from ai.neural.outputs import Wiring, best_actions, drawn_actions, softmax, split
from ai.neural.spec import Spec
from ai.schema import DefinitionError

NONSENSE = -1


def fitted(spec: Spec, vocabulary: Vocabulary) -> Spec:
    """A trained network's spec, checked against the game that it is to play."""
    try:
        return spec.completed(vocabulary)
    except DefinitionError as error:
        raise DefinitionError(f"the network was made for other senses or skills: {error}") from None


class Policy:
    """Connects a model to a game by name, so that it keeps working when the game gains senses or skills.

    To `explore`, as in training by reward, it draws every output by its probability.
    """

    def __init__(self, model: Model, vocabulary: Vocabulary, explore: bool = False) -> None:
        fitted(model.spec, vocabulary)
        self.model = model
        self.explore = explore
        self.wiring = Wiring(model.outputs, vocabulary)

    def build(self, agents: int) -> "PolicyBrain":
        return PolicyBrain(self, agents)

    def outline(self) -> Json:
        spec = self.model.spec
        return {
            "inputs": list(spec.inputs),
            "layers": list(spec.network_settings.widths),
            "memory_size": self.model.memory_size,
            "outputs": [output.outline() for output in self.model.outputs],
        }


class PolicyBrain:
    """Its arrays are [agent, ...], each as of that agent's latest decision."""

    def __init__(self, policy: Policy, agents: int) -> None:
        self.policy = policy
        model = policy.model
        self.senses: Floats = np.zeros((agents, len(model.spec.inputs)), np.float32)
        self.scores: Floats = np.zeros((agents, sum(output.size for output in model.outputs)), np.float32)
        self.actions: Floats = np.zeros((agents, len(model.outputs)), np.float32)
        self.recalled: Floats = np.zeros((agents, model.memory_size), np.float32)  # before that decision
        self._memory = self.recalled.copy()

    def decide(self, situation: Situation) -> Decision:
        lost = self.think(situation)
        decision = self.policy.wiring.decision(self.actions)
        decision.choices *= situation.awake
        decision.choices[0, lost] = NONSENSE
        return decision

    def think(self, situation: Situation) -> Mask:
        """Brings `actions` up to date. Returns the agents whose scores are not numbers."""
        model, explore, awake = self.policy.model, self.policy.explore, np.flatnonzero(situation.awake)
        every_sense = np.array([situation.senses[name] for name in model.spec.inputs], np.float32)
        self.senses[awake] = senses = every_sense.T[awake]
        self.recalled[awake] = recalled = self._memory[awake]
        lost = np.zeros_like(situation.awake)
        with np.errstate(all="ignore"):
            scores, self._memory[awake] = model.step(senses, recalled)
            if not np.isfinite(scores).all():
                lost[awake] = ~np.isfinite(scores).all(axis=1)
                scores[lost[awake]] = 0
            self.scores[awake] = scores
            if explore or not model.spec.network_settings.deterministic:
                dice = Dice(situation.dice.keys[awake])
                self.actions[awake] = drawn_actions(model.outputs, scores, dice, explore)
            else:
                self.actions[awake] = best_actions(model.outputs, scores)
        return lost

    def thoughts(self, agent: int) -> Json:
        """For a discrete output, its options' probabilities in percent. For a continuous one, its setting."""
        model, outputs = self.policy.model, list[object]()
        with np.errstate(all="ignore"):
            for output, scores in split(model.outputs, self.scores[agent]):
                if output.continuous:
                    outputs.append(round(float(output.setting(scores[0])), 2))
                else:
                    outputs.append([round(100 * float(share)) for share in softmax(scores)])
            value = model.value(self.senses[agent, None], self.recalled[agent, None])
        thoughts: Json = {"outputs": outputs}
        taken = self.actions[agent].astype(int).tolist()
        answers = zip(outputs, taken, strict=True)
        if any(isinstance(each, list) and each.index(max(each)) != option for each, option in answers):
            thoughts["taken"] = taken  # the percentages do not tell: it drew an option, or two round alike
        if value is None or not np.isfinite(value[0]):
            return thoughts
        return thoughts | {"value": round(float(value[0]), 2)}
