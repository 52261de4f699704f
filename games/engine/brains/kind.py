"""All that the program needs to know about one kind of brain, such as a state machine.

Nothing else asks for a kind by its name. To add one, subclass `BrainKind` and list it in `registry.py`.
A kind that is written in YAML needs only `name`, `title`, `schema` and `parse`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

import numpy as np

from ai.arrays import Floats, Json
from ai.brain import AnyVocabulary, BrainFactory, Vocabulary
from ai.messages import N_
from ai.named_numbers import Numbers
from ai.schema import DefinitionError, LintWarning, Schema
from games.engine.brains import yaml_parameters
from games.engine.brains.changes import Change
from games.engine.controllers import BrainController
from games.engine.errors import InputError
from games.engine.files import formats
from games.engine.files.documents import Document, read_document
from games.engine.files.folders import absolute_paths
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.match import Controller
from games.engine.setup import BrainFile, Setup

if TYPE_CHECKING:
    from ai.neural import Spec

Describe: TypeAlias = Callable[[type[Schema]], Json]  # gives a class's JSON Schema
NEEDS_GAME = N_("this {kind} file needs a `game:` line, or --game")
SCALAR = {"type": ["string", "number", "boolean"]}  # in a JSON Schema; `when: true` is text to us


class Part(NamedTuple):
    """A state or a node, named so that it is found again after an edit elsewhere in the file."""

    label: str
    namesakes_before: int = 0


class WrittenPart(NamedTuple):
    """A state, a node or a goal, and where it is in its file."""

    part: Part
    lines: range  # it is empty for a part that is not in the file
    acts: bool = True  # it uses skills itself, and does not only test or hold other parts


class Exported(NamedTuple):
    data: bytes
    warning: str = ""


class BrainKind:
    name: str  # what a file has after `kind:`
    title: str  # what the window calls it
    parts_title = "Parts"  # what a report calls its states or nodes
    schema: type[Schema] | None = None  # of its YAML file, if it can be written as one
    file_format: Format | None = None  # another format that it can come in, which `read_file` reads
    starter_suffix = Format.YAML.value  # its starter for a game is data/GAME/starters/NAME, with this ending
    more_starters: Mapping[str, str] = MappingProxyType({})  # the names and titles of any others beside it
    formula_keys: Collection[str] = ()  # keys that hold a formula; `tune` also moves a plain number there

    is_code = False  # it is a program, so the copy in a replay is never run
    is_trained = False  # its file is a spec, and training makes the brain
    batch_size_matters = True  # a round may go differently in a batch of another size
    shares_batches = True  # a tournament may play it in one batch with several other pairings

    # Reading a file

    def refusal(self, game: Game | None) -> str | None:
        """Says why the game cannot take such a brain, or returns None if it can."""
        return None

    def schema_in(self, game: Game | None) -> type[Schema] | None:
        return self.schema

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        """Checks the contents of a YAML file. It raises a DefinitionError for a mistake."""
        raise DefinitionError("a {kind} brain is not written in YAML", ("kind",), kind=self.name)

    def parse_body(
        self, game: Game | None, document: Document, names: Vocabulary | None = None
    ) -> BrainFactory:
        """Without a game, any name passes as a sense or a skill. `names` stands in for the game's vocabulary."""
        if game:
            document.expect(self.name, game.name)
        with document.locate_errors():
            if reason := self.refusal(game):
                raise DefinitionError(reason, ("kind",))
            vocabulary = names or (game.vocabulary if game else AnyVocabulary())
            return self.parse(document.body_without_traits, vocabulary, game)

    def read_document(self, game: Game, document: Document, source: bytes, path: Path) -> BrainFile:
        with yaml_parameters.in_force(game, document) as (rest, numbers):
            outline, traits = self.parse_body(game, rest).outline(), rest.traits(game.traits_schema)
            rest.refuse_ignored_keys(cast(type[Schema], self.schema_in(game)), game.traits_schema)
        outline = outline | yaml_parameters.outline(document, numbers)
        name, files = document.heading.name or formats.stem(path), absolute_paths(path, *document.includes)
        return BrainFile(name, self.name, source, document.heading.about, traits, outline, files)

    def read_file(self, game: Game, source: bytes, path: Path) -> BrainFile:
        raise InputError("{path}: a {kind} brain is written in YAML", path=path, kind=self.name)

    def read_source(self, game: Game, source: bytes, path: Path) -> BrainFile:
        """Reads an edited copy of a brain's `source`."""
        if self.file_format:
            return self.read_file(game, source, path)
        return self.read_document(game, read_document(source, path.name), source, path)

    def write_values(self, source: bytes, name: str, values: Mapping[str, float]) -> bytes:
        """Writes new values for some parameters into a brain's text, and changes nothing else."""
        return yaml_parameters.write_values(source, name, values)

    def parameter_lines(self, brain: BrainFile) -> dict[str, int]:
        """Says on which line each parameter is declared, in a file of its `file_format`."""
        return {}

    def game_named_in(self, source: bytes, path: Path) -> str | None:
        """Returns the game that a file in its `file_format` says it is for."""
        return None

    def document_warnings(self, game: Game | None, document: Document) -> list[str]:
        """Lists the probable mistakes that `check` warns of. Each warning names the file and the line."""
        with yaml_parameters.in_force(game, document) as (rest, numbers):
            warnings: list[LintWarning] = getattr(self.parse_body(game, rest), "lint", list)()
            if game:
                rest.traits(game.traits_schema)  # a parameter may be used only there
                warnings += yaml_parameters.unused(numbers)
        return [document.remark(warning) for warning in warnings]

    def file_warnings(self, game: Game, source: bytes, path: Path) -> list[str]:
        return []

    def json_definitions(self, describe: Describe) -> Json:
        """Returns the parts of its JSON Schema that cannot be worked out from `schema`."""
        return {}

    # Playing a match

    def factory(self, game: Game, brain: BrainFile, names: Vocabulary | None = None) -> BrainFactory:
        with yaml_parameters.in_force(game, read_document(brain.source, brain.name)) as (rest, _):
            return self.parse_body(game, rest, names)

    def factory_with(self, game: Game, brain: BrainFile, values: Numbers) -> BrainFactory:
        """`values` has, for some parameters that are not `fixed`, a value for each agent of the batch."""
        if not values:
            return self.factory(game, brain)
        with yaml_parameters.in_force(game, read_document(brain.source, brain.name), values) as (rest, _):
            return self.parse_body(game, rest)

    def controller(
        self,
        game: Game,
        brain: BrainFile,
        agents: list[int],
        setup: Setup,
        rounds: range,
        values: Mapping[str, Floats] | None = None,
    ) -> Controller:
        """`values` has, for some parameters that are not `fixed`, a value for each round."""
        by_agent = {name: np.repeat(by_row, len(agents)) for name, by_row in (values or {}).items()}
        return BrainController(self.factory_with(game, brain, by_agent), agents, setup, rounds)

    def sets_controls(self, brain: BrainFile) -> bool:
        """Whether it sets raw controls, such as the throttle, itself."""
        return False

    def uses_skills(self, brain: BrainFile) -> bool:
        return not self.sets_controls(brain)

    def imitation_spec(self, game: Game, brain: BrainFile) -> "Spec":
        """Returns the inputs and outputs that a network needs in order to imitate this brain."""
        from ai.neural import Spec, derivation  # slow to import

        if self.schema_in(game):
            return derivation.spec_for_teacher(
                lambda names: self.factory(game, brain, names), game.vocabulary
            )
        return Spec(outputs="controls" if self.sets_controls(brain) else "skills").completed(game.vocabulary)

    # Diagnosing a brain

    def changes(self, game: Game, brain: BrainFile) -> Iterable[Change]:
        """Offers small changes to try. Parameters, and the numbers in conditions, are tried anyway."""
        return ()

    def written_parts(self, game: Game, brain: BrainFile) -> list[WrittenPart]:
        """Describes the parts of a brain that `HasParts`, in the same order."""
        return []

    def senses_to_hold(self, brain: BrainFile) -> Sequence[str]:
        """Names the senses that `values` may hold at a fixed number. A NaN there leaves the sense alone."""
        return ()

    # Showing a brain. `thoughts` are one agent's in one frame, and `outline` is its brain's fixed structure.

    def size(self, brain: BrainFile) -> str:
        """Says how big the brain is, such as "3 states, 5 transitions" for a state machine."""
        return ""

    def has_text(self, brain: BrainFile) -> bool:
        """Whether its `source` is text that a person wrote."""
        return True

    def is_editable(self, brain: BrainFile) -> bool:
        return bool(brain.files) and self.has_text(brain)

    def active_parts(self, thoughts: Json, outline: Json) -> set[Part]:
        """Returns the parts that are running. The inspector can pause when one of them starts."""
        return set()

    def paused_at(self, name: str, part: Part) -> str:
        return N_("Paused: {name} reached “{part}”", name=name, part=part.label)

    def active_path(self, thoughts: Json) -> Sequence[str]:
        """Returns the states or goals that it is in, the outermost first."""
        return ()

    def state_names(self, thoughts: Json, outline: Json) -> Sequence[str]:
        """Returns what a replay's CSV gives as its `state`, the outermost first."""
        return self.active_path(thoughts)

    def activity(self, thoughts: Json, outline: Json, output: int) -> str:
        """Says in a word or two what it is doing. If that is empty, its skills are shown instead."""
        return ""

    def explain(
        self, thoughts: Json, outline: Json, senses: Mapping[str, float], skills: Sequence[Collection[str]]
    ) -> list[str]:
        """Says in sentences why it decided as it did. `skills` has a group of skills for each channel to explain."""
        return [thoughts.get("why", "")]

    def export(self, game: Game, brain: BrainFile, path: Path) -> Exported | None:
        """Converts the brain to the format that the path's ending names, or returns None if it cannot."""
        is_yaml = formats.claimed_by(path) is Format.YAML and self.schema_in(game)
        return Exported(brain.source) if is_yaml else None


def link(name: str) -> Json:
    """Makes a reference to one of a JSON Schema's definitions."""
    return {"$ref": f"#/definitions/{name}"}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
