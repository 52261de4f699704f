"""Makes a brain of a `QTable`. It is played by the same code as a network, with its row as the logits."""

import numpy as np

from ai.arrays import Floats, Ints, Json
from ai.batch_thoughts import BatchThoughts
from ai.brain import Situation, Vocabulary
from ai.neural.network_brain import NetworkBrain, PolicyOutput, StepRecord
from ai.neural.outputs import ActionMap
from ai.rng import CounterRng
from ai.schema import DefinitionError
from ai.tabular.q_learning import epsilon_greedy
from ai.tabular.spec import YES_OR_NO, splits_no_from_yes
from ai.tabular.table import QTable


class TablePolicy:
    """It takes the action with the highest value. With `explore`, as in training, it sometimes takes any."""

    memory_size = 0

    def __init__(self, model: QTable, vocabulary: Vocabulary, explore: bool = False) -> None:
        try:
            model.spec.completed(vocabulary)
        except DefinitionError as error:
            raise DefinitionError(
                "the table was made for other senses or skills: {error}", error=error
            ) from None
        self.model, self.explore = model, explore
        self.inputs, self.decision_period = tuple(model.spec.inputs), model.spec.decision_period
        self.action_map = ActionMap([model.spec.output], vocabulary)
        self._vocabulary = vocabulary

    def act(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput:
        rows = self.model.values[self.model.states(senses)]
        actions = epsilon_greedy(rows, self.model.epsilon if self.explore else 0, rng)
        return PolicyOutput(rows, (actions[:, None] + 1).astype(np.float32), np.ones(len(rows), bool), memory)

    def build(self, agents: int) -> "TableBrain":
        return TableBrain(self, agents)

    def restart(self, brain: NetworkBrain, agents: Ints) -> None:
        brain.forget(agents)

    def senses_read(self) -> tuple[str, ...]:
        return self.inputs

    def outline(self) -> Json:
        spec, senses = self.model.spec, self._vocabulary.senses
        return {
            "inputs": list(self.inputs),
            "thresholds": [list(thresholds) for thresholds in spec.inputs.values()],
            "yes_or_no": [
                senses[name].unit == YES_OR_NO and splits_no_from_yes(thresholds)
                for name, thresholds in spec.inputs.items()
            ],
            "actions": list(spec.actions),
        }


class TableBrain(NetworkBrain):
    """It keeps each agent's latest senses, to show its row in the inspector."""

    def __init__(self, policy: TablePolicy, agents: int) -> None:
        super().__init__(policy, agents)
        self._table = policy.model
        self._senses: Floats = np.zeros((agents, len(policy.inputs)), np.float32)

    def forward(self, situation: Situation) -> StepRecord:
        record = super().forward(situation)
        self._senses[record.agents] = record.senses
        return record

    def thoughts(self, agent: int) -> Json:
        if not (option := int(self.actions[agent, 0])):  # it has not decided yet
            return {}
        state = int(self._table.states(self._senses[agent, None])[0])
        values = [float(f"{value:.4g}") for value in self._table.values[state].tolist()]
        return {"state": state, "values": values, "action": option - 1}

    def batch_thoughts(self) -> BatchThoughts:
        return BatchThoughts.of(
            [self._table.states(self._senses), self.actions[:, 0].astype(int)], self.thoughts
        )
