"""An ONNX file as a brain: one that `onnx_export` wrote, or a policy that another library trained."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from ai.arrays import Floats, Json
from ai.brain import Vocabulary
from ai.messages import N_
from ai.neural.network_brain import NetworkBrain, PolicyOutput
from ai.neural.onnx_session import Runner
from ai.neural.outputs import ActionMap, logit_count
from ai.neural.policy import checked_spec
from ai.neural.spaces import ActionSpace, observation
from ai.neural.spec import CONTROLS, SKILLS, Spec
from ai.neural.tensor_file import METADATA_KEY
from ai.rng import CounterRng
from ai.schema import DefinitionError, parse

FORMAT_VERSION = 1
SENSES, MEMORY = "senses", "memory"  # the inputs of an export
ACTIONS, LOGITS, NEXT_MEMORY = "actions", "scores", "next_memory"  # and its outputs


@dataclass(frozen=True)
class ExportMetadata:
    """What an export says about itself, in its metadata."""

    spec: Spec
    notes: Json

    @classmethod
    def of(cls, session: Runner) -> "ExportMetadata | None":
        """Returns None for another library's file."""
        if METADATA_KEY not in session.graph.metadata:
            return None
        try:
            about = json.loads(session.graph.metadata[METADATA_KEY])
            if about["version"] <= FORMAT_VERSION:
                return cls(parse(Spec, about["spec"]), dict(about["notes"]))
        except (LookupError, ValueError, TypeError, RecursionError):
            raise DefinitionError("the description in its metadata is damaged") from None
        raise DefinitionError(
            "this file is in format {version}; it needs a newer Mindfield", version=about["version"]
        )


class OnnxPolicy(ABC):
    inputs: tuple[str, ...]  # senses
    action_map: ActionMap
    memory_size = 0
    decision_period = 1

    def act(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput:
        try:
            return self._run(senses, memory, rng)
        except DefinitionError:  # the graph fails on these senses
            actions = np.zeros((len(senses), len(self.action_map.outputs)), np.float32)
            return PolicyOutput(actions[:, :0], actions, np.zeros(len(senses), bool), memory)

    @abstractmethod
    def _run(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput: ...

    def build(self, agents: int) -> "OnnxBrain":
        return OnnxBrain(self, agents)

    def senses_read(self) -> tuple[str, ...]:
        return self.inputs

    def outline(self) -> Json:
        outputs = [output.outline() for output in self.action_map.outputs]
        return {"inputs": list(self.inputs), "memory_size": self.memory_size, "outputs": outputs}


class ExportedPolicy(OnnxPolicy):
    """A file that `to_onnx` wrote. It plays exactly as the model that it came from."""

    def __init__(self, session: Runner, spec: Spec, vocabulary: Vocabulary) -> None:
        spec = checked_spec(spec, vocabulary)
        assert isinstance(spec.outputs, tuple)
        self._session, self._settings = session, spec.network_settings
        self.inputs, self.action_map = spec.inputs, ActionMap(spec.outputs, vocabulary)
        self.memory_size, self.decision_period = 2 * self._settings.lstm_size, spec.decision_period
        logits, memory = self._step(np.zeros((1, len(self.inputs))), np.zeros((1, self.memory_size)))
        if (logits.size, memory.size) != (logit_count(spec.outputs), self.memory_size):
            raise DefinitionError("the network is damaged: its outputs do not match its metadata")

    def _run(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput:
        logits, memory = self._step(senses, memory)
        sampler = None if self._settings.deterministic else rng
        return PolicyOutput.from_logits(self.action_map.outputs, logits, memory, sampler, explore=False)

    def _step(self, senses: Floats, memory: Floats) -> list[Floats]:
        inputs = {SENSES: senses} | ({MEMORY: memory} if self.memory_size else {})
        if self._session.graph.widths != {name: values.shape[1] for name, values in inputs.items()}:
            raise DefinitionError("the network is damaged: its inputs do not match its metadata")
        if self.memory_size:
            return self._session.run(inputs, [LOGITS, NEXT_MEMORY], 0)
        return [*self._session.run(inputs, [LOGITS], 0), memory]


class ForeignPolicy(OnnxPolicy):
    """Another library's file. Its input is an observation, and its first output an action (see `spaces`).

    A narrower input gets the first senses, so that a file goes on working when senses are added at the end.
    """

    def __init__(self, session: Runner, vocabulary: Vocabulary) -> None:
        if len(session.graph.widths) != 1 or not session.graph.outputs:
            raise DefinitionError(
                "it must have one input, the observation, and an output; it has {inputs} and {outputs}",
                inputs=len(session.graph.widths),
                outputs=len(session.graph.outputs),
            )
        [(self._input, width)] = session.graph.widths.items()
        if width is not None and not 0 < width <= len(vocabulary.senses):
            raise DefinitionError(
                "it takes {width} numbers, and an observation has {count}",
                width=width,
                count=len(vocabulary.senses),
            )
        self._session, self.inputs = session, tuple(vocabulary.senses)[:width]
        given = self._first_output(np.zeros((2, len(self.inputs))), 0).shape[1]  # it must take a batch
        widths = {SKILLS: len(vocabulary.channels), CONTROLS: len(vocabulary.controls)}
        kind = next((kind for kind in widths if widths[kind] == given > 0), None)
        if kind is None:
            wanted = " or ".join(f"{count} ({kind})" for kind, count in widths.items() if count)
            raise DefinitionError(
                "its first output has {given} numbers, and an action has {wanted}", given=given, wanted=wanted
            )
        self._space = ActionSpace(kind, vocabulary)
        self.action_map = self._space.action_map

    def _run(self, senses: Floats, memory: Floats, rng: CounterRng) -> PolicyOutput:
        actions = self._first_output(senses, int(rng.keys[0]))
        if actions.shape[1] != self._space.width:
            raise DefinitionError("the width of its output varies")
        valid = self._space.allows(actions)
        return PolicyOutput(
            actions[:, :0], np.where(valid[:, None], self._space.wired(actions), 0), valid, memory
        )

    def _first_output(self, senses: Floats, seed: int) -> Floats:
        return self._session.run({self._input: observation(senses)}, self._session.graph.outputs[:1], seed)[0]


def policy_of(session: Runner, vocabulary: Vocabulary) -> OnnxPolicy:
    label = ExportMetadata.of(session)
    return ExportedPolicy(session, label.spec, vocabulary) if label else ForeignPolicy(session, vocabulary)


class OnnxBrain(NetworkBrain):
    def thoughts(self, agent: int) -> Json:
        if not self.valid[agent]:
            return {"why": N_("The network gave no valid action.")}
        answers = [
            f"{output.name} {output.setting(action):.2f}"
            if output.continuous
            else f"{output.name} {output.options[int(action)]}"
            for output, action in zip(self._network.action_map.outputs, self.actions[agent], strict=True)
        ]
        return {"why": N_("The network chose: {answers}.", answers=", ".join(answers))}
