"""`mindfield.decide` and `mindfield.decisions`: ask a brain what it would do, as a test does."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.engine.brains.loading import load_brain
from games.engine.session import situations as made_up
from games.engine.session.situations import Decided
from mindfield.brains import BrainLike, BrainNames
from mindfield.calls import Name, checked_seed, library_call, optional


def decide(
    game: str,
    brain: BrainLike,
    /,
    *,
    seed: int = 0,
    map: Name | None = None,
    rules: Name | None = None,
    **situation: Any,
) -> Decided:
    """Returns the skills that a brain chooses with these senses. The others are as at the start of a round."""
    return decisions(game, brain, [situation], seed=seed, map=map, rules=rules)[0]


def decisions(
    game: str,
    brain: BrainLike,
    situations: Iterable[Mapping[str, Any]],
    *,
    seed: int = 0,
    map: Name | None = None,
    rules: Name | None = None,
) -> list[Decided]:
    """One agent meets the situations in turn, and keeps its memory."""
    with library_call():
        given = BrainNames(game)
        chosen = given.ready.get(name := given.of(brain)) or load_brain(given.game, name)
        seed = checked_seed(seed) or 0
        return made_up.decisions(given.game, chosen, situations, seed, optional(map), optional(rules))
