"""Reads and changes a Python brain's `PARAMETERS` without running its file."""

import ast
import codecs
import io
import re
import tokenize
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from ai.arrays import Floats
from ai.messages import N_, joined
from ai.parameters import Parameter, described, number_text, read_parameters
from ai.schema import DefinitionError, keyword
from games.engine.errors import InputError
from games.engine.python.child.numbers import NAME, Table, number_with, table_assignment
from games.engine.python.script import Script

_NOT_A_NUMBER = N_("write a plain number here, or give this dict another name than PARAMETERS")
_NO_TABLE = N_('PARAMETERS can be set and tuned only if it is written as {"range": 17}')
_BYTE_ORDER_MARKS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


class Declared(NamedTuple):
    key: str  # as it is written, which may be in capitals
    parameter: Parameter
    is_int: bool  # its value is written without a point

    def typed(self, value: float) -> float:
        """A whole value is an int if the step is whole, or if the file has an int there."""
        step = self.parameter.step
        whole = self.is_int or (step is not None and step.is_integer())
        return int(value) if whole and float(value).is_integer() else float(value)


def declared_in(table: Any) -> dict[str, Declared]:
    """Checks a table of parameters. It raises a DefinitionError for a mistake."""
    found = {}
    parameters = read_parameters(table)
    for key, entry in table.items():
        name = keyword(key)
        values = (
            [each for part, each in entry.items() if keyword(part) == "value"] if type(entry) is dict else []
        )
        found[name] = Declared(key, parameters[name], type(values[0] if values else entry) is int)
    return found


def declared_beside(names: Mapping[str, Any]) -> dict[str, Declared]:
    """Reads the table among a function's globals. A program may use that name for something else."""
    with suppress(DefinitionError):
        if isinstance(table := names.get(NAME), dict):
            return declared_in(table)
    return {}


def tables_for(declared: Mapping[str, Declared], values: Mapping[str, Floats] | None = None) -> list[Table]:
    """Makes the `PARAMETERS` of each row of a batch or, without `values`, one for all rows."""
    entries = described({name: each.parameter for name, each in declared.items()})
    columns = {name: column.tolist() for name, column in (values or {}).items()}
    rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
    return [
        {
            each.key: number_with(entries[name] | {"value": each.typed(row.get(name, each.parameter.value))})
            for name, each in declared.items()
        }
        for row in rows or [{}]
    ]


class WrittenTable:
    """The table in a file. `name` is what to call the file in messages."""

    def __init__(self, script: Script, name: str) -> None:
        self._nodes: dict[tuple[Any, ...], ast.expr] = {}  # by the keys that lead to them
        self.declared: dict[str, Declared] = {}
        self.warnings: list[
            tuple[int, str]
        ] = []  # why PARAMETERS is no table, and so is the brain's own business
        assignment = table_assignment(script.tree)
        if assignment and isinstance(assignment.value, ast.Dict):
            try:
                self.declared = declared_in(self._read(assignment.value, ()))
            except DefinitionError as error:
                keys = tuple(map(keyword, error.location))
                nodes = (self._nodes.get(keys[:length]) for length in range(len(keys), 0, -1))
                line = next(filter(None, nodes), assignment).lineno
                if _has_full_entry(assignment.value):
                    problem = N_("{path}:{line}: {problem}", path=name, line=line, problem=error.message)
                    raise InputError(problem) from None
                self.warnings = [(line, joined("; ", [_NO_TABLE, error.message]))]
        elif assignment:
            self.warnings = [(assignment.lineno, _NO_TABLE)]

    def value_node(self, name: str) -> ast.expr:
        return self._nodes.get((name, "value")) or self._nodes[name,]

    def written_into(self, source: bytes, values: Mapping[str, float]) -> bytes:
        """Changes only those numbers. The file keeps its encoding, its line endings and its comments."""
        encoding = _encoding_of(source)
        text = source.decode(encoding, "surrogateescape")
        lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text.removeprefix("\ufeff"))
        nodes = {name: self.value_node(name) for name in values}
        for name in sorted(values, key=lambda name: -nodes[name].col_offset):  # later columns would move
            node, value = nodes[name], self.declared[name].typed(values[name])
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            before = lines[first][: _letters_in(lines[first], node.col_offset)]
            after = lines[last][_letters_in(lines[last], node.end_col_offset or 0) :]
            number = number_text(value) if isinstance(value, int) else repr(value)
            lines[first : last + 1] = [before + number + after, *[""] * (last - first)]
        mark = "\ufeff" if text.startswith("\ufeff") else ""
        return (mark + "".join(lines)).encode(encoding, "surrogateescape")

    def _read(self, node: ast.expr, keys: tuple[Any, ...]) -> Any:
        if isinstance(node, ast.Dict) and len(keys) < 2:
            table = {}
            for key, value in zip(node.keys, node.values, strict=True):
                if not (isinstance(key, ast.Constant) and isinstance(key.value, str)):
                    self._nodes[(*keys, "")] = key or value
                    raise DefinitionError('write a name in quotes here, as in {"range": 17}', (*keys, ""))
                inner = (*keys, keyword(key.value))
                is_repeated, self._nodes[inner] = inner in self._nodes, value
                if is_repeated:
                    raise DefinitionError("{name!r} is set twice", inner, name=key.value[:40])
                table[key.value] = self._read(value, inner)
            return table
        with suppress(ValueError, TypeError):
            if type(number := ast.literal_eval(node)) in (int, float) or (number is None and len(keys) == 2):
                return number
        raise DefinitionError(_NOT_A_NUMBER, keys)


def _has_full_entry(table: ast.Dict) -> bool:
    """An entry such as `{"value": 17, "to": 30}` shows that the dict is meant for Mindfield."""
    entries = (
        {ast.unparse(key) for key in each.keys if key} for each in table.values if isinstance(each, ast.Dict)
    )
    return any("'value'" in keys and keys & {"'from'", "'to'"} for keys in entries)


def _encoding_of(source: bytes) -> str:
    """A byte-order mark stays a letter of the text, so that it is written back."""
    if encoding := _BYTE_ORDER_MARKS.get(source[:2]):
        return encoding
    with suppress(SyntaxError):
        return tokenize.detect_encoding(io.BytesIO(source).readline)[0].removesuffix("-sig")
    return "utf-8"


def _letters_in(line: str, utf8_bytes: int) -> int:
    """Python counts columns in the bytes of UTF-8. `text_of` has made each no-break space a plain one."""
    plain = re.sub("[\udc80-\udcff]", "\xe9", line.replace("\u00a0", " "))  # an old encoding's accents
    return len(plain.encode()[:utf8_bytes].decode(errors="ignore"))
