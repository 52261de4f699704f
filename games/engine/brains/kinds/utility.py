"""`kind: utility`: options that are scored by their considerations."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.messages import N_
from ai.schema import Location
from ai.utility import Reasoner
from ai.utility.definition import ConsiderationDefinition, ReasonerDefinition
from games.engine.brains.changes import Change, Editor
from games.engine.brains.condition_changes import LIKELY, UNLIKELY, suggestion
from games.engine.brains.kind import BrainKind, Part, WrittenPart, counted
from games.engine.game import Game
from games.engine.setup import BrainFile

OTHER_CURVES = ("linear", "quadratic", "square_root")  # which a diagnosis tries


class UtilityKind(BrainKind):
    name, title, schema = "utility", N_("utility AI"), ReasonerDefinition
    parts_title = "Options"
    batch_size_matters = False
    formula_keys = ("inertia", "weight", "from", "to", "floor")

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        return Reasoner(body, vocabulary)

    def changes(self, game: Game, brain: BrainFile) -> Iterable[Change]:
        editor, reasoner = Editor(brain, game.vocabulary), cast(Reasoner, self.factory(game, brain))
        return editor.with_switches(_changes(editor, reasoner.options.definition))

    def written_parts(self, game: Game, brain: BrainFile) -> list[WrittenPart]:
        editor, names = Editor(brain, game.vocabulary), [each["name"] for each in brain.outline["options"]]
        return [WrittenPart(Part(name), editor.lines(("options", name))) for name in names]

    def size(self, brain: BrainFile) -> str:
        options = brain.outline["options"]
        considerations = sum(len(option["considerations"]) for option in options)
        return f"{counted(len(options), 'option')}, {counted(considerations, 'consideration')}"

    def active_parts(self, thoughts: Json, outline: Json) -> set[Part]:
        return set(map(Part, thoughts.get("options", ())))

    def state_names(self, thoughts: Json, outline: Json) -> Sequence[str]:
        return [self.activity(thoughts, outline, 0)]

    def activity(self, thoughts: Json, outline: Json, output: int) -> str:
        return " + ".join(thoughts.get("options", ()))


def _changes(editor: Editor, definition: ReasonerDefinition) -> Iterator[Change]:
    used = [skill for option in definition.options.values() for skill in option.do]
    for name, option in definition.options.items():
        at = ("options", name)
        yield editor.removal(at, N_("the option “{option}”", option=name))
        yield from editor.condition_changes((*at, "when"))
        yield from editor.skill_changes((*at, "do"), option.do, used)
        for index, each in enumerate(option.considerations):
            label = N_("the consideration “{input}” of “{option}”", input=each.input, option=name)
            yield from _consideration_changes(editor, (*at, "considerations", index), each, label)


def _consideration_changes(
    editor: Editor, at: Location, written: ConsiderationDefinition, label: str
) -> Iterator[Change]:
    yield editor.removal(at, label)
    if written.curve != "bell":  # which is the same both ways
        edits = {(*at, "from"): written.end, (*at, "to"): written.start}
        fault = N_("{part} runs the wrong way", part=label)
        yield editor.change(at, edits, fault, N_("Try exchanging its `from` and `to`."), LIKELY)
    for curve in OTHER_CURVES:
        if curve != written.curve:
            fault = N_("{part} has the wrong curve", part=label)
            yield editor.change(at, {(*at, "curve"): curve}, fault, suggestion(f"curve: {curve}"), UNLIKELY)
