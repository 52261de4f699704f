"""The schema of a network and its training. A key has ML-Agents' name, where ML-Agents has one."""

import itertools
from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BeforeValidator, Field, WithJsonSchema, field_validator, model_validator

from ai.arrays import Json
from ai.brain import Vocabulary
from ai.messages import N_
from ai.neural.outputs import Output
from ai.schema import DefinitionError, Keywords, LintWarning, Schema, inside, keyword, parse, unknown

MAX_LAYERS = 12
MAX_WIDTH = 1024
MAX_OUTPUTS = 32
MAX_WEIGHTS = 4_000_000
MAX_POPULATION, MAX_ROUNDS = 2000, 20

SKILLS, CONTROLS = "skills", "controls"

Outputs: TypeAlias = tuple[Output, ...] | Literal["skills", "controls"]
Width: TypeAlias = Annotated[int, Field(ge=1, le=MAX_WIDTH)]
DecisionPeriod: TypeAlias = Annotated[
    int,
    Field(ge=1, le=100, description="It chooses at one decision in this many, and keeps to that in between."),
]


class Layers(Schema):
    hidden_units: tuple[Width, ...] = Field(
        default=(128, 128),
        min_length=1,
        max_length=MAX_LAYERS,
        description="A width for each layer, or for all.",
    )
    num_layers: int | None = Field(default=None, ge=1, le=MAX_LAYERS, description="With one width for all.")

    @field_validator("hidden_units", mode="before")
    @classmethod
    def _one_width_is_for_all(cls, written: Any) -> Any:
        return written if isinstance(written, list | tuple) else [written, written]

    @model_validator(mode="after")
    def _count_agrees(self) -> "Layers":
        if len(set(self.hidden_units)) > 1 and self.num_layers not in (None, len(self.hidden_units)):
            raise DefinitionError(
                "hidden_units lists {count} layers", ("num_layers",), count=len(self.hidden_units)
            )
        return self

    def ignored_keys(self) -> Iterator[LintWarning]:
        # A single width is stored as a list of two, so only a longer list states a number of layers.
        if 2 < len(self.hidden_units) != len(self.widths):
            yield LintWarning(N_("`num_layers` gives another number of layers"), ("hidden_units",))

    @property
    def widths(self) -> tuple[int, ...]:
        return (self.hidden_units * MAX_LAYERS)[: self.num_layers or len(self.hidden_units)]


class Memory(Schema):
    memory_size: int = Field(
        default=128,
        ge=2,
        le=MAX_WIDTH,
        multiple_of=2,
        description="Half is the LSTM's output, and half its cells.",
    )
    sequence_length: int = Field(
        default=32, ge=2, le=512, description="How many decisions back it learns to look."
    )


class Network(Layers):
    memory: Memory | None = Field(default=None, description="An LSTM after the hidden layers.")
    deterministic: bool = Field(
        default=True, description="In a match it takes the likeliest option. Else it draws one."
    )

    @property
    def lstm_size(self) -> int:
        """The number of the LSTM's cells, or 0 without an LSTM."""
        return self.memory.memory_size // 2 if self.memory else 0


class Hyperparameters(Schema):
    learning_rate: float = Field(default=2e-3, gt=0, le=1)
    learning_rate_schedule: Annotated[Literal["linear", "constant"], BeforeValidator(keyword)] = Field(
        default="linear", description="`linear` brings the rate and beta down to 0 over the run."
    )
    batch_size: int = Field(
        default=1024, ge=1, le=100_000, description="Decisions in one step of gradient descent."
    )
    buffer_size: int = Field(
        default=40_000, ge=1, le=500_000, description="Decisions played between updates."
    )
    num_epoch: int = Field(default=2, ge=1, le=100, description="Passes over them.")
    epsilon: float = Field(
        default=0.3, gt=0, le=1, description="How far one update may change a probability."
    )
    beta: float = Field(
        default=0.01, ge=0, le=10, description="The bonus for entropy, which keeps it exploring."
    )
    lambd: float = Field(
        default=0.9, ge=0, le=1, description="0 trusts the critic, 1 the rewards that followed."
    )

    def for_cloning(self) -> "Hyperparameters":
        """Returns bolder defaults for imitation, since a teacher's answers are less noisy than rewards."""
        bolder = {"learning_rate": 5e-3, "batch_size": 512, "buffer_size": 20_000, "num_epoch": 10}
        return self.model_copy(update={key: bolder[key] for key in bolder.keys() - self.model_fields_set})

    def lr_scale(self, progress: float) -> float:
        return 1 - progress if self.learning_rate_schedule == "linear" else 1.0


class Extrinsic(Schema):
    strength: float = Field(default=1.0, ge=0, le=1000)
    gamma: float = Field(default=0.985, ge=0, le=1, description="What a reward one decision later is worth.")
    table: dict[str, float] = Field(default={}, description="Changes to the `rewards` in the game's rules.")


class Curiosity(Schema):
    strength: float = Field(
        default=0.2, ge=0, le=1000, description="Both signals are scaled to a like size first."
    )
    gamma: float = Field(default=0.95, ge=0, lt=1)
    learning_rate: float = Field(default=1e-3, gt=0, le=1)
    network_settings: Layers = Layers.model_construct()


class RewardSignals(Schema):
    extrinsic: Extrinsic = Extrinsic.model_construct()
    curiosity: Curiosity | None = Field(default=None, description="A reward for what it could not predict.")

    def ignored_keys(self) -> Iterator[LintWarning]:
        if not self.curiosity and self.extrinsic.strength not in (0, 1):
            reason = N_("it only weighs the game's rewards against `curiosity`")
            yield LintWarning(reason, ("extrinsic", "strength"))


class Imitation(Schema):
    method: Annotated[Literal["dagger", "reward"], BeforeValidator(keyword)] = "dagger"
    floor: float = Field(default=0.8, ge=0, le=1, description="It does not stop early below this score.")
    patience: int = Field(
        default=10, ge=1, description="It stops after this many checkpoints without a better score."
    )


class EvolutionSettings(Schema):
    population: int = Field(
        default=64, ge=2, le=MAX_POPULATION, multiple_of=2, description="The children in a generation."
    )
    rounds: int = Field(default=2, ge=1, le=MAX_ROUNDS, description="How many each child plays.")
    mutation: float = Field(
        default=0.05,
        gt=0,
        le=10,
        description="The standard deviation of the noise that is added to a weight.",
    )
    survivors: float = Field(default=0.25, gt=0, lt=1, description="The share of the children that is kept.")


class Spec(Schema):
    inputs: Annotated[Keywords, WithJsonSchema({"format": "senses"})] = Field(
        default=(), description="The senses that it reads; by default, all."
    )
    outputs: Outputs = Field(
        default="skills", description="`skills` (one for each channel), `controls`, or a list."
    )
    decision_period: DecisionPeriod = 1
    network_settings: Network = Network.model_construct()
    hyperparameters: Hyperparameters = Hyperparameters.model_construct()
    reward_signals: RewardSignals = RewardSignals.model_construct()
    imitation: Imitation = Imitation.model_construct()
    evolution: EvolutionSettings | None = Field(
        default=None, description="With this, it learns from rewards by evolution, and not by PPO."
    )
    checkpoint_interval: int = Field(
        default=200_000, ge=1, description="Decisions between looks at that score."
    )
    train: bool = Field(default=True, description="False: this file is for playing only.")
    resume: bool = Field(default=False, description="Go on from the last checkpoint, if there is one.")

    @model_validator(mode="after")
    def _memory_sees_every_decision(self) -> "Spec":
        if self.decision_period > 1 and self.network_settings.memory:
            raise DefinitionError("a network with a `memory` chooses at every decision", ("decision_period",))
        return self

    @field_validator("outputs", mode="plain", json_schema_input_type=Outputs)
    @classmethod
    def _read_outputs(cls, written: Any) -> Any:
        """This is parsed by hand, because pydantic would report an error for each half of the union."""
        if isinstance(written, str):
            if keyword(written) not in (SKILLS, CONTROLS):
                raise DefinitionError(
                    "{problem}, or write a list", problem=unknown(N_("outputs"), written, (SKILLS, CONTROLS))
                )
            return keyword(written)
        if not isinstance(written, list | tuple) or not 0 < len(written) <= MAX_OUTPUTS:
            raise DefinitionError(
                "outputs is `skills`, `controls`, or a list of 1 to {limit}", limit=MAX_OUTPUTS
            )
        outputs = []
        for i, each in enumerate(written):
            with inside(i):
                if not isinstance(each, dict | Output):
                    raise DefinitionError("an output looks like {skills: [aim, lead]} or {control: steer}")
                outputs.append(parse(Output, each))
        return tuple(outputs)

    def completed(self, vocabulary: Vocabulary) -> "Spec":
        """Checks the spec against a game, and returns a copy that lists every input, output and layer."""
        for i, name in enumerate(self.inputs):
            with inside("inputs", i):
                vocabulary.sense(name)
                if name in self.inputs[:i]:
                    raise DefinitionError("{name!r} is an input already", name=name)
        inputs = self.inputs or tuple(vocabulary.senses)
        outputs: list[Output] = []
        for i, output in enumerate(self._written_outputs(vocabulary)):
            with inside("outputs", i):
                output = output.completed(vocabulary)
                if output.control and any(other.control == output.control for other in outputs):
                    raise DefinitionError("{control!r} has an output already", control=output.control)
                for option, sense in output.needs.items():
                    if inputs and sense not in inputs:  # without a game, "all the senses" are not known
                        raise DefinitionError(unknown(N_("input"), sense, inputs), ("needs", option))
            taken = any(other.name == output.name for other in outputs)
            outputs.append(
                output.model_copy(update={"name": f"{output.name[:36]} {i + 1}"}) if taken else output
            )
        widths = self.network_settings.widths
        network = self.network_settings.model_copy(update={"hidden_units": widths})
        if sum(one * other for one, other in itertools.pairwise(widths)) > MAX_WEIGHTS:
            raise DefinitionError(
                "a network may have {limit:,} weights", ("network_settings",), limit=MAX_WEIGHTS
            )
        return self.model_copy(
            update={"inputs": inputs, "outputs": tuple(outputs), "network_settings": network}
        )

    def as_trained(self, trained: "Spec", vocabulary: Vocabulary) -> "Spec":
        """Makes "all the senses" and "all the skills" mean those that the game had when `trained` learnt.

        A game adds new ones at the end of its lists, so `trained` then has the start of each list.
        """
        inputs, outputs, channels = self.inputs, self.outputs, list(vocabulary.channels.values())
        if not inputs and trained.inputs == tuple(vocabulary.senses)[: len(trained.inputs)]:
            inputs = trained.inputs
        learnt = [list(output.skills) for output in trained._written_outputs(vocabulary)]
        starts = [skills[: len(own)] for skills, own in zip(channels, learnt, strict=False)]
        if outputs == SKILLS and len(learnt) == len(channels) and all(learnt) and learnt == starts:
            outputs = trained.outputs
        return self.model_copy(update={"inputs": inputs, "outputs": outputs})

    def _written_outputs(self, vocabulary: Vocabulary) -> tuple[Output, ...]:
        if isinstance(self.outputs, tuple):
            return self.outputs
        if self.outputs == SKILLS:
            return tuple(Output(skills=tuple(skills)) for skills in vocabulary.channels.values())
        if vocabulary.skills and not vocabulary.controls:
            raise DefinitionError("this game has no raw controls; use skills", ("outputs",))
        return tuple(Output(control=name) for name in vocabulary.controls)

    def to_json(self) -> Json:
        """Returns only the keys that were written or filled in, so the others keep following the defaults."""
        written = self.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude={"outputs"})
        outputs: Any = self.outputs
        if isinstance(outputs, tuple):
            outputs = [each.model_dump(mode="json", by_alias=True, exclude_defaults=True) for each in outputs]
        return {"inputs": list(self.inputs), "outputs": outputs} | written

    def shape(self) -> tuple[object, ...]:
        """If two completed specs have the same shape, they can use each other's weights."""
        network, outputs = self.network_settings, self.to_json()["outputs"]
        return self.inputs, [output | {"name": ""} for output in outputs], network.widths, network.lstm_size
