"""`kind: goap`: goal-oriented action planning."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import cast

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.goap import Planner
from ai.goap.definition import PlannerDefinition
from ai.messages import N_
from games.engine.brains.changes import Change, Editor
from games.engine.brains.condition_changes import POSSIBLE, suggestion
from games.engine.brains.kind import BrainKind, Part, WrittenPart, counted
from games.engine.game import Game
from games.engine.setup import BrainFile


class PlannerKind(BrainKind):
    name, title, schema = "goap", N_("action planner"), PlannerDefinition
    parts_title = "Goals and actions"
    batch_size_matters = False
    formula_keys = ("priority", "cost")

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        return Planner(body, vocabulary)

    def changes(self, game: Game, brain: BrainFile) -> Iterable[Change]:
        editor, planner = Editor(brain, game.vocabulary), cast(Planner, self.factory(game, brain))
        return editor.with_switches(_changes(editor, planner.domain.definition))

    def written_parts(self, game: Game, brain: BrainFile) -> list[WrittenPart]:
        editor, outline = Editor(brain, game.vocabulary), brain.outline
        goals = [WrittenPart(Part(name), editor.lines(("goals", name)), False) for name in outline["goals"]]
        actions = [
            WrittenPart(action_part(name, outline), editor.lines(("actions", name)))
            for name in outline["actions"]
        ]
        return goals + actions

    def size(self, brain: BrainFile) -> str:
        return ", ".join(counted(len(brain.outline[f"{noun}s"]), noun) for noun in ("fact", "goal", "action"))

    def active_parts(self, thoughts: Json, outline: Json) -> set[Part]:
        path = self.active_path(thoughts)
        return {Part(path[0]), action_part(path[1], outline)} if path else set()

    def active_path(self, thoughts: Json) -> Sequence[str]:
        """Returns its goal and its action."""
        return list(thoughts.get("goals", ()))

    def activity(self, thoughts: Json, outline: Json, output: int) -> str:
        return "".join(self.active_path(thoughts)[1:])

    def explain(
        self, thoughts: Json, outline: Json, senses: Mapping[str, float], skills: Sequence[Collection[str]]
    ) -> list[str]:
        rest = " › ".join(name for name, _ in thoughts.get("plan", [])[thoughts.get("step", 0) :])
        return [N_("Its plan is {plan}", plan=rest) if rest else "", thoughts.get("why", "")]


def action_part(name: str, outline: Json) -> Part:
    """An action may have the same name as a goal."""
    return Part(name, namesakes_before=int(name in outline["goals"]))


def _changes(editor: Editor, definition: PlannerDefinition) -> Iterator[Change]:
    used = [skill for action in definition.actions.values() for skill in action.do]
    for name in definition.facts:
        yield from editor.condition_changes(("facts", name))
    for name in definition.goals:
        yield editor.removal(("goals", name), N_("the goal “{goal}”", goal=name))
        yield from editor.condition_changes(("goals", name, "when"))
        yield from editor.condition_changes(("goals", name, "keep"))
    for name, action in definition.actions.items():
        yield editor.removal(("actions", name), N_("the action “{action}”", action=name))
        yield from editor.skill_changes(("actions", name, "do"), action.do, used)
        for fact in action.preconditions:
            at, rest = (
                ("actions", name, "preconditions"),
                [each for each in action.preconditions if each != fact],
            )
            part = N_("the precondition “{fact}” of “{action}”", fact=fact, action=name)
            fault = N_("{part} does more harm than good", part=part)
            yield editor.change(at, {at: rest}, fault, N_("Try removing it."), POSSIBLE)
    if definition.replan_after is None:
        fault, advice = N_("it keeps a plan when a cheaper one appears"), suggestion("replan_after: 0")
        yield editor.change(("replan_after",), {("replan_after",): "0"}, fault, advice, POSSIBLE)
    else:
        yield from editor.setting_changes(("replan_after",))
