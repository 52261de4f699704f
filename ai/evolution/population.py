"""A population of networks that have the same layers and different weights, as one brain.

Each array of weights gets one more axis in front, with an entry for each *member* of the population. The
agents are grouped by member in the same way. numpy then multiplies every member's matrices in one call, so
`Model.step` runs the whole population just as it runs one network.
"""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ai.arrays import Floats, Json
from ai.brain import Decision, Situation, Vocabulary
from ai.messages import N_
from ai.neural.model import ACTOR, Model, shapes
from ai.neural.network_brain import DecisionTimer, PolicyOutput
from ai.neural.outputs import ActionMap
from ai.neural.spec import EvolutionSettings, Spec
from ai.rng import CounterRng
from ai.schema import DefinitionError, LintWarning
from ai.sense_table import by_agent

MANY_GENES = 5000
MAX_GENES = 50_000_000  # in a whole population
FEW_CHILDREN = 16


def genome_of(model: Model) -> Floats:
    """Puts all the weights that choose actions in a row. The scaling of the inputs is not evolved."""
    return np.concatenate([model.weights[name].ravel() for name in _evolved(model.spec)])


def with_genome(model: Model, genome: Floats) -> Model:
    """Returns a copy with these weights. Given a row for each member, it makes the model of a population."""
    weights, start = dict(model.weights), 0
    for name, shape in _evolved(model.spec).items():
        end = start + math.prod(shape)
        if genome.ndim == 2 and len(shape) == 1:
            shape = (1, *shape)  # a member's agents share its biases
        weights[name], start = genome[..., start:end].reshape(*genome.shape[:-1], *shape), end
    return replace(model, weights=weights)


def lint(spec: Spec) -> Iterator[LintWarning]:
    """Warns of what would make evolution slow. It refuses a population that would not fit into memory."""
    settings, genes = spec.evolution or EvolutionSettings(), sum(map(math.prod, _evolved(spec).values()))
    if genes * settings.population > MAX_GENES:
        problem = N_("a population may have {limit:,} weights in all; use smaller layers or fewer children")
        raise DefinitionError(problem, ("evolution", "population"), limit=MAX_GENES)
    if genes > MANY_GENES:
        problem = N_("evolution is slow to find {count:,} weights; try `hidden_units: [12]`", count=genes)
        yield LintWarning(problem, ("network_settings",))
    if settings.population < FEW_CHILDREN:
        yield LintWarning(N_("with so few children, luck decides who survives"), ("evolution", "population"))
    if settings.survivors > 0.5:
        problem = N_("if more than half of the children survive, selection is weak")
        yield LintWarning(problem, ("evolution", "survivors"))


def _evolved(spec: Spec) -> dict[str, tuple[int, ...]]:
    return {name: shape for name, shape in shapes(spec).items() if name.startswith(ACTOR)}


class Population:
    """It shares the agents of a batch equally among the `genomes`, in order. It serves for one batch."""

    def __init__(self, model: Model, genomes: Floats, vocabulary: Vocabulary) -> None:
        self._model, self._genomes = model, genomes
        self._action_map = ActionMap(model.outputs, vocabulary)
        self._members, self._networks = np.arange(len(genomes)), with_genome(model, genomes)
        self.decisions = 0  # made so far, by all the agents together

    def build(self, agents: int) -> "Population":
        self._agents = np.arange(agents).reshape(len(self._genomes), -1)  # [member, agent]
        self._actions = np.zeros((agents, len(self._model.outputs)), np.float32)
        self._memory = np.zeros((agents, self._model.memory_size), np.float32)
        self._timer = DecisionTimer(agents, self._model.spec.decision_period)
        return self

    def decide(self, situation: Situation) -> Decision:
        due = self._timer.due(situation.mask)
        if not due.any():
            return self._action_map.decision(self._actions)
        # Members whose rounds have all ended are left out, which saves about half of the work.
        members = np.flatnonzero(due[self._agents].any(axis=1))
        if not np.array_equal(members, self._members):
            self._members, self._networks = members, with_genome(self._model, self._genomes[members])
        grouped, spec = self._agents[members], self._model.spec
        senses = by_agent(situation.senses, spec.inputs, grouped.ravel()).reshape(*grouped.shape, -1)
        with np.errstate(all="ignore"):
            logits, memory = self._networks.step(senses, self._memory[grouped])

        deciding = due[grouped]
        agents = grouped[deciding]
        rng = None if spec.network_settings.deterministic else CounterRng(situation.rng.keys[agents])
        result = PolicyOutput.from_logits(self._model.outputs, logits[deciding], memory[deciding], rng, False)
        self._actions[agents], self._memory[agents] = result.actions, result.memory
        self.decisions += len(agents)
        return self._action_map.decision(self._actions)

    def senses_read(self) -> tuple[str, ...]:
        return self._model.spec.inputs

    def outline(self) -> Json:
        return {}

    def thoughts(self, agent: int) -> Json:
        return {}
