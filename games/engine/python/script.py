"""Reads a Python brain without running it."""

import ast
import importlib.util
import os
import re
import symtable
import warnings
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from games.engine.errors import InputError
from games.engine.files import formats
from games.engine.python.messages import skill_names

PYTHON = "python"  # the kind of brain
DECIDE, CONTROL = "decide", "control"
SIGNATURES = {CONTROL: "control(view, memory)", DECIDE: "decide(senses, memory)"}
MAX_WORDS = 100_000


@dataclass(frozen=True)
class Script:
    text: str
    tree: ast.Module
    function: str  # `control` if the file has one, else `decide`

    @property
    def definition(self) -> ast.FunctionDef | None:
        """None if the function is imported, or made in some other way."""
        functions = (node for node in reversed(self.tree.body) if isinstance(node, ast.FunctionDef))
        return next((node for node in functions if node.name == self.function), None)

    @property
    def line(self) -> int:
        return self.definition.lineno if self.definition else 1

    @property
    def about(self) -> str:
        """The first paragraph of the file's docstring."""
        return " ".join((ast.get_docstring(self.tree) or "").split("\n\n")[0].split())

    @property
    def game(self) -> str | None:
        """The game that a line such as `GAME = "tanks"` names."""
        for node in self.tree.body:
            match node:
                case ast.Assign(targets=[ast.Name(id="GAME")], value=ast.Constant(value=str(name))):
                    return name.strip().lower()
        return None

    def line_with(self, name: str) -> int:
        """The first line that has `name` in a string, in the function if it can be. Else the function's."""
        for scope in filter(None, (self.definition, self.tree)):
            texts = (node for node in ast.walk(scope) if isinstance(node, ast.Constant))
            lines = [
                n.lineno for n in texts if isinstance(n.value, str) and name.lower() in skill_names(n.value)
            ]
            if lines:
                return min(lines)
        return self.line

    def modules_in(self, folder: Path) -> list[Path]:
        """The files in `folder` that this one imports."""
        names: set[str] = set()
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
        paths = (folder / (name.replace(".", "/") + ".py") for name in sorted(names))
        return [path for path in paths if os.path.isfile(path)]


def read_script(source: bytes, name: str) -> Script:
    """`name` is what to call the file in messages."""
    text = text_of(source, name)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(text, name, "exec", dont_inherit=True)  # finds more than parsing does: a stray `return`
            tree, symbols = ast.parse(text), symtable.symtable(text, name, "exec").get_symbols()
    except SyntaxError as error:
        raise InputError(
            "{name}:{lineno}: not valid Python: {msg}", name=name, lineno=error.lineno or 1, msg=error.msg
        ) from None
    except (RecursionError, MemoryError):
        raise InputError("{name}:1: not valid Python: it is nested too deeply", name=name) from None
    bound = {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
    function = next((function for function in SIGNATURES if function in bound), None)
    if function is None:
        raise InputError(
            "{name}:1: a Python brain needs `def {signature}` or `def {signature2}`",
            name=name,
            signature=SIGNATURES[DECIDE],
            signature2=SIGNATURES[CONTROL],
        )
    script = Script(text, tree, function)
    if (
        (definition := script.definition)
        and not definition.decorator_list
        and not _takes_two(definition.args)
    ):
        raise InputError(
            "{name}:{line}: it must take two arguments: `def {signature}`",
            name=name,
            line=script.line,
            signature=SIGNATURES[function],
        )
    return script


def text_of(source: bytes, name: str) -> str:
    """Of a brain or a module, unless parsing it would take too much memory."""
    text = _decode(source, name)
    if next(islice(re.finditer(r"[\w.]+|\S", text), MAX_WORDS, None), None):
        raise InputError(
            "{name}: more than {limit:,} words and signs; put large tables in a file of their own",
            name=name,
            limit=MAX_WORDS,
        )
    return text


def _decode(source: bytes, name: str) -> str:
    """As Python would read it; failing that, as forgivingly as any other file."""
    if b"\0" not in source:
        with suppress(SyntaxError, UnicodeError, LookupError):
            return importlib.util.decode_source(source).replace("\u00a0", " ")
    return formats.decode(source, name)


def _takes_two(arguments: ast.arguments) -> bool:
    named = len(arguments.posonlyargs) + len(arguments.args)
    return named - len(arguments.defaults) <= 2 and (named >= 2 or arguments.vararg is not None)
