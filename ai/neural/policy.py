"""A network as a brain."""

import numpy as np

from ai.arrays import Floats, Json
from ai.brain import Situation, Vocabulary
from ai.neural.model import Model
from ai.neural.network_brain import NetworkBrain, PolicyOutput, StepRecord
from ai.neural.outputs import ActionMap, softmax, split
from ai.neural.spec import Spec
from ai.rng import CounterRng
from ai.schema import DefinitionError


def fitted(spec: Spec, vocabulary: Vocabulary) -> Spec:
    """A trained network's spec, checked against the game that it is to play."""
    try:
        return spec.completed(vocabulary)
    except DefinitionError as error:
        raise DefinitionError(
            "the network was made for other senses or skills: {error}", error=error
        ) from None


class Policy:
    """Connects a model to a game by name, so that it keeps working when the game gains senses or skills.

    To `explore`, as in training by reward, it draws every output by its probability.
    """

    def __init__(self, model: Model, vocabulary: Vocabulary, explore: bool = False) -> None:
        fitted(model.spec, vocabulary)
        self.model = model
        self.explore = explore
        self.wiring = ActionMap(model.outputs, vocabulary)
        self.inputs, self.memory_size = model.spec.inputs, model.memory_size

    def answer(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput:
        draws = self.explore or not self.model.spec.network_settings.deterministic
        scores, memory = self.model.step(senses, memory)
        return PolicyOutput.from_scores(
            self.model.outputs, scores, memory, rng if draws else None, self.explore
        )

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


class PolicyBrain(NetworkBrain):
    """For its thoughts it keeps arrays [agent, ...], each as of that agent's latest decision."""

    def __init__(self, policy: Policy, agents: int) -> None:
        super().__init__(policy, agents)
        self.policy = policy
        model = policy.model
        self.senses: Floats = np.zeros((agents, len(model.spec.inputs)), np.float32)
        self.scores: Floats = np.zeros((agents, sum(output.size for output in model.outputs)), np.float32)
        self.recalled: Floats = np.zeros((agents, model.memory_size), np.float32)  # before that decision

    def think(self, situation: Situation) -> StepRecord:
        agents, senses, recalled, answer = exchange = super().think(situation)
        self.senses[agents], self.recalled[agents], self.scores[agents] = senses, recalled, answer.scores
        return exchange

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
