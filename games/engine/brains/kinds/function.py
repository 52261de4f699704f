"""A brain that is a plain Python function. It runs in this process, and its exceptions reach the caller."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ai.messages import N_
from games.engine.brains.kinds.python import PythonKind
from games.engine.errors import InputError
from games.engine.files.documents import read_traits
from games.engine.game import Game
from games.engine.python.local import Function, FunctionBrain
from games.engine.python.script import CONTROL, DECIDE, SIGNATURES
from games.engine.setup import BrainFile


class FunctionKind(PythonKind):
    name, file_format = "function", None


def brain_from_function(game: Game, function: Callable[..., Any]) -> BrainFile:
    """It is a `control` if that is its name, or if its first argument is called `view`. Otherwise it is a `decide`."""
    named = getattr(function, "func", function)  # a partial has no name of its own
    name = getattr(named, "__name__", type(named).__name__).strip("<>")
    try:
        signature = inspect.signature(function)
        signature.bind("senses", "memory")
    except (TypeError, ValueError):
        problem = N_("{name}: a brain's function takes two arguments: `{decide}` or `{control}`")
        raise InputError(problem, name=name, decide=SIGNATURES[DECIDE], control=SIGNATURES[CONTROL]) from None
    controls = name == CONTROL or (name != DECIDE and next(iter(signature.parameters)) == "view")
    if controls and not game.script_api:
        problem = N_("{path}: {name} offers no `control`; write `decide` instead")
        raise InputError(problem, path=name, name=game.name)
    source = b""
    with suppress(OSError, TypeError, SyntaxError):  # it was typed at a prompt, or it is an object
        source = inspect.getsource(named).encode(errors="replace")
    about = " ".join((inspect.getdoc(named) or "").split("\n\n")[0].split())
    outline, traits = {"function": CONTROL if controls else DECIDE}, read_traits(game.traits_schema)
    return FunctionBrain(name, FunctionKind.name, source, about, traits, outline, function=Function(function))
