"""Checksums show that a replay is as it was written, not that Mindfield wrote it. These raise a ValueError."""

from collections.abc import Iterable, Sequence
from typing import Any

from games.engine.setup import BrainFile, Setup
from games.engine.world import Outcome


def check_setup(setup: Setup, swapped_in: Iterable[BrainFile]) -> None:
    brains, agents = [*setup.brains, *swapped_in], setup.agents
    _all_of(str, setup.game, setup.map.name, setup.preset, *setup.entrants, *setup.briefing, *setup.profiles)
    _all_of(str, *(text for brain in brains for text in (brain.name, brain.kind, brain.about)))
    _all_of(dict, setup.rules, setup.map.body or {})
    _all_of(dict, *(part for brain in brains for part in (brain.traits, brain.outline)))
    _all_below(2**63, setup.seed, setup.rotation, setup.taken_over or 0, *{agent.band for agent in agents})
    _all_below(len(setup.brains), *{agent.brain for agent in agents})
    for by_entrant in (setup.entrants, setup.profiles or setup.entrants):
        _all_below(len(by_entrant), *{agent.entrant for agent in agents})
    _all_below(len(agents), 0, *{agent.team for agent in agents})


def check_outcomes(outcomes: Sequence[Outcome], setup: Setup) -> None:
    for outcome in outcomes:
        _all_below(setup.teams, outcome.winner or 0)
        _all_below(len(outcome.scores), 0)
        _all_of(int | float, *outcome.scores)
        _all_of(int | float | None, *outcome.stats.values())
        _all_of(dict, *outcome.agent_stats)
        _all_of(str, outcome.summary)


def _all_of(kind: Any, *values: object) -> None:
    if not all(isinstance(value, kind) for value in values):
        raise ValueError(kind)


def _all_below(end: int, *numbers: int) -> None:
    if not all(type(number) is int and 0 <= number < end for number in numbers):
        raise ValueError(end)
