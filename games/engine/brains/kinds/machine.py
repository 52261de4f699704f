"""`kind: fsm`: a state machine."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import cast

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.fsm import Machine
from ai.fsm.definition import MachineDefinition
from ai.messages import N_
from games.engine.brains import conditions
from games.engine.brains.changes import Change, Editor
from games.engine.brains.kind import BrainKind, Part, WrittenPart, counted
from games.engine.brains.kinds.machine_changes import machine_changes
from games.engine.game import Game
from games.engine.setup import BrainFile


class MachineKind(BrainKind):
    name, title, schema = "fsm", N_("state machine"), MachineDefinition
    parts_title = "States"
    batch_size_matters = False

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        return Machine(body, vocabulary)

    def changes(self, game: Game, brain: BrainFile) -> Iterable[Change]:
        editor, chart = Editor(brain, game.vocabulary), cast(Machine, self.factory(game, brain)).chart
        return editor.with_switches(machine_changes(editor, chart))

    def written_parts(self, game: Game, brain: BrainFile) -> list[WrittenPart]:
        editor, states = Editor(brain, game.vocabulary), cast(Machine, self.factory(game, brain)).chart.states
        return [
            WrittenPart(Part(each.name), editor.lines(each.location), not each.initial) for each in states
        ]

    def size(self, brain: BrainFile) -> str:
        states = brain.outline["states"]
        transitions = len(brain.outline["any"]) + sum(len(state["transitions"]) for state in states)
        return f"{counted(len(states), 'state')}, {counted(transitions, 'transition')}"

    def active_parts(self, thoughts: Json, outline: Json) -> set[Part]:
        return set(map(Part, self.active_path(thoughts)))

    def paused_at(self, name: str, part: Part) -> str:
        return N_("Paused: {name} entered “{part}”", name=name, part=part.label)

    def active_path(self, thoughts: Json) -> Sequence[str]:
        return list(thoughts.get("states", ()))

    def activity(self, thoughts: Json, outline: Json, output: int) -> str:
        return " + ".join(map(short_name, innermost(self.active_path(thoughts))))

    def explain(
        self, thoughts: Json, outline: Json, senses: Mapping[str, float], skills: Sequence[Collection[str]]
    ) -> list[str]:
        if not (active := self.active_path(thoughts)):
            return []
        # A transition that stays in its state can use skills too, though it is no change of state.
        staying = [
            N_("It stays there on {condition}", condition=each["when"])
            for name, transitions in ((state["name"], state["transitions"]) for state in outline["states"])
            if name in active
            for each, held in zip(
                transitions, transition_results(thoughts, name, transitions, senses), strict=False
            )
            if held and (each["stay"] or each["to"] == name)
        ]
        state = self.activity(thoughts, outline, 0)
        return [N_("Its state is {state}", state=state), thoughts["why"], *staying[:1]]


def transition_results(
    thoughts: Json, state: str, exits: list[Json], values: Mapping[str, float]
) -> list[bool | None]:
    """Says whether each of a state's transitions held at the latest decision. None means that it was not tested."""
    if "tested" not in thoughts:  # a replay from 1.0.0 has only the rounded values
        return [conditions.holds(each["when"], values) for each in exits]
    return [digit == "1" for digit in thoughts["tested"].get(state, "")] or [None] * len(exits)


def encloses(outer: str, inner: str) -> bool:
    """States are named by their paths, such as `combat/attack`."""
    return inner.startswith(outer + "/")


def innermost(states: Collection[str]) -> list[str]:
    return [name for name in states if not any(encloses(name, other) for other in states)]


def short_name(state: str) -> str:
    return state.rpartition("/")[2]
