"""Compiles the search's kernels early, so that no frame has to wait for them."""

from games.engine.brains.kinds.search import SearchKind
from games.engine.brains.registry import kind_of
from games.engine.setup import Setup
from games.hexwar.search import HexSearch
from games.hexwar.world import HexWorld


def warm_up(setup: Setup) -> None:
    """A person may ask for a hint, and a brain that searches may not move first."""
    if setup.humans or any(isinstance(kind_of(brain), SearchKind) for brain in setup.brains):
        HexWorld(setup, range(1)).search_state(0, HexSearch()).warm_up()
