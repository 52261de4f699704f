"""Makes a brain of a `Model`. A *policy* is a rule for choosing actions from senses."""

import numpy as np

from ai.arrays import Floats, Ints, Json
from ai.batch_thoughts import BatchThoughts, Path
from ai.brain import Situation, Vocabulary
from ai.neural.feedforward import softmax
from ai.neural.model import Model
from ai.neural.network_brain import NetworkBrain, PolicyOutput, StepRecord
from ai.neural.outputs import ActionMap, logit_count, split
from ai.neural.spec import Spec
from ai.rng import CounterRng
from ai.schema import DefinitionError


def checked_spec(spec: Spec, vocabulary: Vocabulary) -> Spec:
    """Checks a trained network's spec against the game that it is to play."""
    try:
        return spec.completed(vocabulary)
    except DefinitionError as error:
        raise DefinitionError(
            "the network was made for other senses or skills: {error}", error=error
        ) from None


class Policy:
    """Connects a model to a game by name, so that it keeps working when the game gains senses or skills.

    With `explore`, as in PPO, it draws every output at random by its probabilities.
    """

    def __init__(self, model: Model, vocabulary: Vocabulary, explore: bool = False) -> None:
        checked_spec(model.spec, vocabulary)
        self.model = model
        self.explore = explore
        self.action_map = ActionMap(model.outputs, vocabulary)
        self.inputs, self.memory_size = model.spec.inputs, model.memory_size
        self.decision_period = model.spec.decision_period

    def act(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput:
        draws = self.explore or not self.model.spec.network_settings.deterministic
        logits, memory = self.model.step(senses, memory)
        return PolicyOutput.from_logits(
            self.model.outputs, logits, memory, rng if draws else None, self.explore
        )

    def build(self, agents: int) -> "PolicyBrain":
        return PolicyBrain(self, agents)

    def restart(self, brain: NetworkBrain, agents: Ints) -> None:
        brain.forget(agents)

    def senses_read(self) -> tuple[str, ...]:
        return self.inputs

    def outline(self) -> Json:
        spec = self.model.spec
        return {
            "inputs": list(spec.inputs),
            "layers": list(spec.network_settings.widths),
            "memory_size": self.model.memory_size,
            "outputs": [output.outline() for output in self.model.outputs],
        }


class PolicyBrain(NetworkBrain):
    """It keeps each agent's latest senses, logits and memory, to show them in the inspector."""

    def __init__(self, policy: Policy, agents: int) -> None:
        super().__init__(policy, agents)
        self.policy = policy
        model = policy.model
        self.senses: Floats = np.zeros((agents, len(model.spec.inputs)), np.float32)
        self.logits: Floats = np.zeros((agents, logit_count(model.outputs)), np.float32)
        self.memory_before: Floats = np.zeros((agents, model.memory_size), np.float32)

    def forward(self, situation: Situation) -> StepRecord:
        agents, senses, memory, result = record = super().forward(situation)
        self.senses[agents], self.memory_before[agents], self.logits[agents] = senses, memory, result.logits
        return record

    def regrets(self, agents: Ints) -> dict[int, Floats]:
        return self.policy.action_map.regrets(self.logits[agents])

    def thoughts(self, agent: int) -> Json:
        """Gives the options' probabilities in percent for a discrete output, or else the setting."""
        model, outputs = self.policy.model, list[object]()
        with np.errstate(all="ignore"):
            for output, logits in split(model.outputs, self.logits[agent]):
                if output.continuous:
                    outputs.append(round(float(output.setting(logits[0])), 2))
                else:
                    outputs.append([round(100 * float(share)) for share in softmax(logits)])
            value = model.value(self.senses[agent, None], self.memory_before[agent, None])
        thoughts: Json = {"outputs": outputs}
        taken = self.actions[agent].astype(int).tolist()
        answers = zip(outputs, taken, strict=True)
        if any(isinstance(each, list) and each.index(max(each)) != option for each, option in answers):
            thoughts["taken"] = taken  # it drew a less likely option, or two percentages are equal
        if value is None or not np.isfinite(value[0]):
            return thoughts
        return thoughts | {"value": round(float(value[0]), 2)}

    def batch_thoughts(self) -> BatchThoughts:
        model, taken = self.policy.model, self.actions.T.astype(int)
        numbers: dict[Path, Floats] = {}
        is_unlikely = np.zeros(len(self.actions), bool)
        with np.errstate(all="ignore"):
            for i, (output, logits) in enumerate(split(model.outputs, self.logits)):
                if output.continuous:
                    numbers["outputs", i] = output.setting(logits[:, 0]).round(2)
                    continue
                percentages = np.rint(100 * softmax(logits).astype(float))
                numbers |= {("outputs", i, option): column for option, column in enumerate(percentages.T)}
                is_unlikely |= percentages.argmax(axis=1) != taken[i]
            if (values := model.value(self.senses, self.memory_before)) is not None:
                numbers["value",] = values.round(2)
        return BatchThoughts.of([*taken, is_unlikely], self.thoughts, numbers)
