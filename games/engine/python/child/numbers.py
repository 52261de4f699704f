"""What a running brain finds in its `PARAMETERS`: a number for each name."""

import ast
from types import CodeType
from typing import Any, TypeAlias

NAME = "PARAMETERS"
GIVEN = "__parameters__"  # the global that takes the place of the table in the file

Table: TypeAlias = dict[str, float]


class _Entry:
    """Lets a number be read as the table is written too, as in `PARAMETERS["range"]["value"]`."""

    entry: dict[str, Any]
    __iter__ = None  # or `__getitem__` would make it look like a list

    def __getitem__(self, key: str) -> Any:
        return self.entry[key]


class Real(_Entry, float):
    pass


class Whole(_Entry, int):
    pass


def number_with(entry: dict[str, Any]) -> float:
    """`entry` has the keys `value`, `from`, `to` and `step`."""
    number = (Whole if isinstance(entry["value"], int) else Real)(entry["value"])
    number.entry = entry
    return number


def table_assignment(tree: ast.Module) -> ast.Assign | ast.AnnAssign | None:
    """Finds `PARAMETERS = ...` at the top level of a file. Of several, the last with a table counts."""
    found = None
    for node in tree.body:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                if name == NAME and (found is None or isinstance(node.value, ast.Dict)):
                    found = node
    return found


def compile_with_given_table(text: str, path: str) -> CodeType:
    """Compiles a file as if it said `PARAMETERS = __parameters__`. So even its top level sees an agent's values."""
    tree = ast.parse(text, path)
    assignment = table_assignment(tree)
    assert assignment and assignment.value
    assignment.value = ast.copy_location(ast.Name(GIVEN, ast.Load()), assignment.value)
    return compile(tree, path, "exec", dont_inherit=True)
