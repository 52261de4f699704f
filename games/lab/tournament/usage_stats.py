"""Watches a batch: where each entrant goes, which of its parts are active, and which skills it uses."""

import collections
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from ai.arrays import Ints, Json, Mask
from ai.brain import REST, HasParts
from games.engine.controllers import BrainController
from games.engine.match import Controller, Match
from games.engine.session.results import Means
from games.engine.world import Outcome
from games.lab.tournament.results_db import NOBODY
from games.lab.tournament.schedule import GROUPS

# Sampling every decision would be slow. A prime number keeps the samples out of step with brains' timers.
SAMPLE_EVERY = 7
WON, DRAWN, LOST = "won", "drawn", "lost"

_Stats: TypeAlias = dict[tuple[str, int], Means]  # by result and group


class UsageCounter(Controller):
    """A controller without agents. It comes last in the list, so it sees each decision just after it is made."""

    senses_read = ()

    def __init__(self, match: Match, entrants: Ints, groups: Ints) -> None:
        """`entrants[row, agent]` is the entrant that plays there, or NOBODY. `groups[row]` is its seed's group."""
        self.agents: list[int] = []
        self._match, self._entrants = match, entrants
        self._groups = np.broadcast_to(groups[:, None], entrants.shape)
        self._until_next_sample = 0
        self._brains = {
            int(entrants.take(controller.slots[0])): (controller.brain, controller.slots)
            for controller in match.controllers
            if isinstance(controller, BrainController) and isinstance(controller.brain, HasParts)
        }
        self._brains.pop(NOBODY, None)
        self._active = {  # each is [part, slot]
            entrant: np.zeros((len(brain.parts()), len(slots)), int)
            for entrant, (brain, slots) in self._brains.items()
        }
        choices = 1 + max(map(len, match.game.vocabulary.channels.values()))
        self._chosen = np.zeros((entrants.max() + 1, len(match.choices), choices, GROUPS), int)
        self._places: list[Ints] = []  # each (entrant, column, line)

    def control(self, match: Match, deciding: Mask) -> bool:
        self._until_next_sample -= 1
        if self._until_next_sample < 0:
            self._until_next_sample = SAMPLE_EVERY - 1
            self._sample(deciding & (self._entrants != NOBODY))
        return True

    def _sample(self, deciding: Mask) -> None:
        for entrant, (brain, slots) in self._brains.items():
            self._active[entrant] += brain.active() & deciding.take(slots)
        entrants, groups = self._entrants[deciding], self._groups[deciding]
        for channel, choices in enumerate(self._match.choices):
            np.add.at(self._chosen[:, channel], (entrants, choices[deciding], groups), 1)
        rows, agents, columns, lines = self._match.world.heatmap_positions().T
        self._places.append(np.column_stack([self._entrants[rows, agents], columns, lines]).astype(np.int16))

    def notes(self, outcomes: Sequence[Outcome]) -> Json:
        """Returns counts and totals, so that the notes of several batches can be added up."""
        stats: dict[int, _Stats] = collections.defaultdict(lambda: collections.defaultdict(Means))
        groups, agents = self._groups[:, 0].tolist(), self._match.setup.agents
        for row, agent in np.argwhere(self._entrants != NOBODY).tolist():
            outcome = outcomes[row]
            # Without a rival there is nobody to draw with, so a round that is not won is lost.
            drawn = outcome.winner is None and self._match.game.rivals
            result = DRAWN if drawn else WON if outcome.winner == agents[agent].team else LOST
            stats[int(self._entrants[row, agent])][result, groups[row]].add(outcome.agent_stats[agent])
        places, grid = np.concatenate(self._places), self._match.world.heatmap_grid()
        return {
            "walls": None if grid.walls is None else np.argwhere(grid.walls)[:, ::-1].tolist(),
            "hexagonal": grid.hexagonal,
            "entrants": {
                str(entrant): self._notes_on(entrant, places[places[:, 0] == entrant, 1:], stats[entrant])
                for entrant in sorted(stats)
            },
        }

    def _notes_on(self, entrant: int, places: Ints, stats: _Stats) -> Json:
        channels = zip(self._match.game.vocabulary.channels.values(), self._chosen[entrant], strict=True)
        skills = {
            skill: counts[choice]
            for names, counts in channels
            for choice, skill in enumerate(names, start=REST + 1)
        }
        decisions = self._chosen[entrant, 0].sum(axis=0)
        parts, active = list[tuple[str, int]](), np.zeros((0, GROUPS), int)
        if entrant in self._brains:
            brain, slots = self._brains[entrant]
            in_group = np.eye(GROUPS, dtype=int)[self._groups.take(slots)]  # [slot, group]
            parts, active = brain.parts(), self._active[entrant] @ in_group
        overall = Means()
        by_result: dict[str, dict[str, list[tuple[int, float, int]]]] = {}
        for (result, group), means in stats.items():
            overall.merge(means.totals)
            for name, (total, count) in means.totals.items():
                by_result.setdefault(result, {}).setdefault(name, []).append((group, round(total, 4), count))
        cells, visits = np.unique(places[:, 0] + 1j * places[:, 1], return_counts=True)
        return {
            "stats": overall.totals,
            "decisions": int(decisions.sum()),
            "parts": parts,
            "active": active.sum(axis=1).tolist(),
            "skills": {skill: int(counts.sum()) for skill, counts in skills.items()},
            "places": np.column_stack([cells.real, cells.imag, visits]).astype(int).tolist(),
            "by_group": {
                "stats": by_result,
                "decisions": decisions.tolist(),
                "active": active.tolist(),
                "skills": {skill: counts.tolist() for skill, counts in skills.items() if counts.any()},
            },
        }
