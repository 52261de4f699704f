"""Mindfield from Python. See docs/library.md, and docs/python.md for what a Python brain uses.

    result = mindfield.match("tanks", "mine.yaml", "bt", rounds=1000, seed=1)
    print(result.brains[0].win_rate)

Each Python brain's process imports this package, so a name's module is imported only when the name is used.
"""

import importlib
from typing import TYPE_CHECKING

from games.engine.python.once import once
from mindfield import draw

if TYPE_CHECKING:
    from games.engine.errors import InputError
    from mindfield.brains import brain
    from mindfield.experiments import diagnose, distill, tune
    from mindfield.matches import match
    from mindfield.replays import replay
    from mindfield.situations import decide, decisions
    from mindfield.tournaments import tournament
    from mindfield.training import train

__all__ = [
    "InputError",
    "brain",
    "decide",
    "decisions",
    "diagnose",
    "distill",
    "draw",
    "match",
    "once",
    "replay",
    "tournament",
    "train",
    "tune",
]

_EXPORTS = {
    "InputError": "games.engine.errors",
    "brain": "mindfield.brains",
    "decide": "mindfield.situations",
    "decisions": "mindfield.situations",
    "diagnose": "mindfield.experiments",
    "distill": "mindfield.experiments",
    "match": "mindfield.matches",
    "replay": "mindfield.replays",
    "tournament": "mindfield.tournaments",
    "train": "mindfield.training",
    "tune": "mindfield.experiments",
}

if not TYPE_CHECKING:  # or mypy would accept a misspelt name

    def __getattr__(name):
        if name not in _EXPORTS:
            raise AttributeError(f"module 'mindfield' has no attribute {name!r}", name=name)
        return getattr(importlib.import_module(_EXPORTS[name]), name)

    def __dir__():
        return __all__
