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

from ai.decoding import parse_python
from ai.messages import N_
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
        """It is None if the function is imported, or made in some other way."""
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
        """Finds the first line with `name` in a string. It looks in the function first, and falls back on its `def`."""
        for scope in filter(None, (self.definition, self.tree)):
            texts = (node for node in ast.walk(scope) if isinstance(node, ast.Constant))
            strings = ((node.lineno, node.value) for node in texts if isinstance(node.value, str))
            if lines := [line for line, text in strings if name.lower() in skill_names(text)]:
                return min(lines)
        return self.line

    def modules_in(self, folder: Path) -> list[Path]:
        """Lists the files in `folder` that this one imports."""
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
            tree, symbols = parse_python(text), symtable.symtable(text, name, "exec").get_symbols()
    except SyntaxError as error:
        problem = N_("{name}:{line}: not valid Python: {cause}")
        raise InputError(problem, name=name, line=error.lineno or 1, cause=error.msg) from None
    except (RecursionError, MemoryError):
        raise InputError("{name}:1: not valid Python: it is nested too deeply", name=name) from None
    bound = {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
    function = next((function for function in SIGNATURES if function in bound), None)
    if function is None:
        problem = N_("{name}:1: a Python brain needs `def {decide}` or `def {control}`")
        raise InputError(problem, name=name, decide=SIGNATURES[DECIDE], control=SIGNATURES[CONTROL])
    script = Script(text, tree, function)
    definition = script.definition
    if definition and not definition.decorator_list and not _takes_two(definition.args):
        problem = N_("{name}:{line}: it must take two arguments: `def {signature}`")
        raise InputError(problem, name=name, line=script.line, signature=SIGNATURES[function])
    return script


def text_of(source: bytes, name: str) -> str:
    """Decodes a brain or a module, and refuses one that would take too much memory to parse."""
    text = None
    with suppress(SyntaxError, UnicodeError, LookupError):
        # Python's own rules come first, because `formats.decode` would change the strings in a program.
        text = None if b"\0" in source else importlib.util.decode_source(source).replace("\u00a0", " ")
    text = text or formats.decode(source, name)
    if next(islice(re.finditer(r"[\w.]+|\S", text), MAX_WORDS, None), None):
        problem = N_("{name}: more than {limit:,} words and signs; put large tables in a file of their own")
        raise InputError(problem, name=name, limit=MAX_WORDS)
    return text


def _takes_two(arguments: ast.arguments) -> bool:
    named = len(arguments.posonlyargs) + len(arguments.args)
    return named - len(arguments.defaults) <= 2 and (named >= 2 or arguments.vararg is not None)
