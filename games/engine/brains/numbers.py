"""Finds the numbers of a brain that an experiment may change: its parameters, and those written in it."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ai.conditions import Condition
from ai.parameters import MAX_PARAMETERS, Parameter, number_text
from ai.schema import Location
from games.engine.brains import yaml_parameters
from games.engine.brains.parameters import parameters_of, with_source, with_values
from games.engine.brains.registry import kind_of
from games.engine.files import formats, yaml_edit
from games.engine.files.documents import read_document, yaml_of
from games.engine.game import Game
from games.engine.setup import BrainFile, Imported

_NUMBER = re.compile(r"(?i)(?<![\w.])(\d+\.?\d*|\.\d+)(e[+-]?\d+)?")
_SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_MIRRORED = str.maketrans("<>", "><")


class Use(NamedTuple):
    """Where a number is compared. In `3 < distance` the `other` side is `distance`, and the `sign` is `>`."""

    line: int
    condition: str
    other: str = ""  # it is empty if the number is only a part of its own side, as in `health + 5`
    sign: str = ""
    comparison: str = ""  # the part of the condition that it stands in


@dataclass(frozen=True)
class Number:
    name: str  # a number in a condition gets a name such as `_3`
    parameter: Parameter
    line: int
    uses: tuple[Use, ...] = ()
    span: yaml_edit.Span | None = None  # its place in the text, unless it is a declared parameter
    key: str = ""  # such as `weight`, if the number is the whole value of a key

    @property
    def label(self) -> str:
        """What to call it in a table."""
        if self.span is None:
            return self.name
        if self.key:
            return f"line {self.line}: {self.key}"
        line, _, other, sign, comparison = self.uses[0]
        value = number_text(self.parameter.value)
        return f"line {line}: " + (f"{other} {sign} {value}" if other else f"the {value} in {comparison}")


@dataclass(frozen=True)
class BrainNumbers:
    game: Game
    original: BrainFile
    brain: BrainFile  # it plays as the original does, and has all the numbers as its parameters
    numbers: dict[str, Number]

    def written(self, values: Mapping[str, float]) -> BrainFile:
        """Returns the original with these values written where their numbers stood."""
        brain, numbers = self.original, self.numbers
        changed = {name: value for name, value in values.items() if value != numbers[name].parameter.value}
        spans = {span: number_text(value) for name, value in changed.items() if (span := numbers[name].span)}
        if spans:
            text = yaml_edit.spliced(formats.decode(brain.source, brain.name), spans)
            brain = with_source(self.game, brain, yaml_edit.encoded_like(brain.source, text))
        return with_values(
            self.game, brain, {n: value for n, value in changed.items() if not numbers[n].span}
        )


def numbers_in(game: Game, brain: BrainFile, in_conditions: bool = True) -> BrainNumbers:
    """Lists the declared parameters, the numbers that conditions compare with < or >, and plain formulas."""
    kind, declared = kind_of(brain), parameters_of(brain)
    if not (kind.schema_in(game) and kind.has_text(brain)):
        lines = kind.parameter_lines(brain)
        own = {name: Number(name, parameter, lines.get(name, 1)) for name, parameter in declared.items()}
        return BrainNumbers(game, brain, brain, own)

    text, document = formats.decode(brain.source, brain.name), read_document(brain.source, brain.name)
    with yaml_parameters.in_force(game, document) as (rest, record):
        kind.parse_body(game, rest)
    conditions = {condition.text: condition for condition in record.conditions}
    found = list(_comparisons(text, conditions, brain.imported))
    numbers = {
        name: Number(
            name,
            parameter,
            document.lines[yaml_parameters.KEY, name],
            tuple(use for what, use in found if what == name),
        )
        for name, parameter in declared.items()
    }
    written: list[tuple[yaml_edit.Span, int, tuple[Use, ...], str]] = [
        *((span, use.line, (use,), "") for span, use in found if not isinstance(span, str)),
        *((span, _line_at(text, span[0]), (), key) for span, key in _plain(text, kind.formula_keys).items()),
    ]
    for span, line, uses, key in written:
        if in_conditions and len(numbers) < MAX_PARAMETERS:
            name = next(name for n in range(1, MAX_PARAMETERS + 1) if (name := f"_{n}") not in numbers)
            numbers[name] = Number(name, Parameter.around(float(text[slice(*span)])), line, uses, span, key)

    names = {number.span: name for name, number in numbers.items() if number.span}
    if not names:
        return BrainNumbers(game, brain, brain, numbers)
    # The space keeps a name apart from a word that touched its number, as in `17and`.
    edited = read_document(
        yaml_edit.spliced(text, {s: f"{n} " for s, n in names.items()}).encode(), brain.name
    )
    table = (edited.body.get(yaml_parameters.KEY) or {}) | {
        n: numbers[n].parameter.value for n in names.values()
    }
    source = yaml_of(edited.heading, edited.body | {yaml_parameters.KEY: table})
    return BrainNumbers(game, brain, with_source(game, brain, source), numbers)


def _plain(text: str, keys: Collection[str]) -> dict[yaml_edit.Span, str]:
    """Finds each of these keys whose value is just a number. An alias counts once."""
    found: dict[yaml_edit.Span, str] = {}
    for location, value, span in yaml_edit.scalars(text):
        is_formula = location[-1] in keys and location[0] not in ("traits", yaml_parameters.KEY)
        if (
            is_formula
            and _NUMBER.fullmatch(value.removeprefix("-"))
            and (at := text.rfind(value, *span)) >= 0
        ):
            found.setdefault((at, at + len(value)), str(location[-1]))
    return found


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def _comparisons(
    text: str, conditions: Mapping[str, Condition], imported: Imported | None
) -> Iterator[tuple[str | yaml_edit.Span, Use]]:
    """Yields each parameter's name and each number's span, with its use. An alias counts once."""
    places = {
        each.span: (conditions[written], each.location)
        for each in yaml_edit.scalars(text)
        if (written := " ".join(each.value.split())) in conditions and each.location[0] != "traits"
    }

    def line_at(offset: int, location: Location) -> int:
        return imported.lines[location] if imported else _line_at(text, offset)

    for (start, end), (condition, location) in places.items():
        syntax = condition.parse()
        literals = [node for node in ast.walk(syntax) if isinstance(node, ast.Constant)]
        literals.sort(key=lambda node: node.col_offset)
        # They are counted from the end, because an anchor before the condition may hold digits.
        written_numbers = list(_NUMBER.finditer(text, start, end))
        spans = {
            node: found.span()
            for node, found in zip(reversed(literals), reversed(written_numbers), strict=False)
            if float(found[0]) == node.value
        }
        for node, facts in _compared(syntax).items():
            if node in spans:
                yield spans[node], Use(line_at(spans[node][0], location), condition.text, *facts)
            elif isinstance(node, ast.Name) and node.id in condition.parameters:
                yield node.id, Use(line_at(start, location), condition.text, *facts)


def _compared(syntax: ast.expr) -> dict[ast.expr, tuple[str, str, str]]:
    """Maps each number or name in a comparison to the last fields of its `Use`, in the order of the text."""
    found: dict[ast.expr, tuple[str, str, str]] = {}
    for compare in (node for node in ast.walk(syntax) if isinstance(node, ast.Compare)):
        sides = [compare.left, *compare.comparators]
        for left, operator, right in zip(sides, compare.ops, sides[1:], strict=False):
            if sign := _SIGNS.get(type(operator)):
                for own, other, its_sign in ((right, left, sign), (left, right, sign.translate(_MIRRORED))):
                    for node in ast.walk(own):
                        if isinstance(node, ast.Constant | ast.Name):
                            facts = (ast.unparse(other), its_sign) if node is own else ("", "")
                            found[node] = (*facts, ast.unparse(compare))
    return dict(sorted(found.items(), key=lambda item: item[0].col_offset))
