"""Watches a batch: where each entrant goes, which of its parts are active, and which skills it uses."""

import collections
from collections.abc import Sequence

import numpy as np

from ai.arrays import Ints, Json, Mask
from ai.brain import REST, HasParts
from games.engine.controllers import BrainController
from games.engine.match import Controller, Match
from games.engine.session.results import Means
from games.engine.world import Outcome
from games.lab.tournament.results_db import NOBODY

# Sampling every decision would be slow. A prime number keeps the samples out of step with brains' timers.
SAMPLE_EVERY = 7


class UsageCounter(Controller):
    """A controller without agents. It comes last in the list, so it sees each decision just after it is made."""

    def __init__(self, match: Match, entrants: Ints) -> None:
        """`entrants[row, agent]` is the entrant that plays there, or NOBODY."""
        self.agents: list[int] = []
        self._match, self._entrants = match, entrants
        self._until_next_sample = 0
        self._brains = {
            int(entrants.take(controller.slots[0])): (controller.brain, controller.slots)
            for controller in match.controllers
            if isinstance(controller, BrainController) and isinstance(controller.brain, HasParts)
        }
        self._brains.pop(NOBODY, None)
        self._active = {
            entrant: np.zeros(len(brain.parts()), int) for entrant, (brain, _) in self._brains.items()
        }
        choices = 1 + max(map(len, match.game.vocabulary.channels.values()))
        self._chosen = np.zeros((entrants.max() + 1, len(match.choices), choices), int)
        self._places: list[Ints] = []  # each (entrant, column, line)

    def control(self, match: Match, deciding: Mask) -> bool:
        self._until_next_sample -= 1
        if self._until_next_sample < 0:
            self._until_next_sample = SAMPLE_EVERY - 1
            self._sample(deciding & (self._entrants != NOBODY))
        return True

    def _sample(self, deciding: Mask) -> None:
        for entrant, (brain, slots) in self._brains.items():
            self._active[entrant] += (brain.active() & deciding.take(slots)).sum(axis=1)
        for channel, choices in enumerate(self._match.choices):
            np.add.at(self._chosen[:, channel], (self._entrants[deciding], choices[deciding]), 1)
        rows, agents, columns, lines = self._match.world.heatmap_positions().T
        self._places.append(np.column_stack([self._entrants[rows, agents], columns, lines]).astype(np.int16))

    def notes(self, outcomes: Sequence[Outcome]) -> Json:
        """Returns counts and totals, so that the notes of several batches can be added up."""
        stats: dict[int, Means] = collections.defaultdict(Means)
        for row, agent in np.argwhere(self._entrants != NOBODY).tolist():
            stats[int(self._entrants[row, agent])].add(outcomes[row].agent_stats[agent])
        places, grid = np.concatenate(self._places), self._match.world.heatmap_grid()
        return {
            "walls": None if grid.walls is None else np.argwhere(grid.walls)[:, ::-1].tolist(),
            "hexagonal": grid.hexagonal,
            "entrants": {
                str(entrant): self._notes_on(entrant, places[places[:, 0] == entrant, 1:], stats[entrant])
                for entrant in sorted(stats)
            },
        }

    def _notes_on(self, entrant: int, places: Ints, stats: Means) -> Json:
        channels = zip(self._match.game.vocabulary.channels.values(), self._chosen[entrant], strict=True)
        cells, visits = np.unique(places[:, 0] + 1j * places[:, 1], return_counts=True)
        has_parts = entrant in self._brains
        return {
            "stats": stats.totals,
            "decisions": int(self._chosen[entrant, 0].sum()),
            "parts": self._brains[entrant][0].parts() if has_parts else [],
            "active": self._active[entrant].tolist() if has_parts else [],
            "skills": {
                skill: int(counts[choice])
                for skills, counts in channels
                for choice, skill in enumerate(skills, start=REST + 1)
            },
            "places": np.column_stack([cells.real, cells.imag, visits]).astype(int).tolist(),
        }
