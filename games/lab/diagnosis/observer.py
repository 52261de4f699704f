"""Watches the unchanged brain, and makes notes on each of its rounds."""

import collections
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.brain import HasParts
from games.engine.controllers import BrainController
from games.engine.match import Match
from games.engine.session.results import Means
from games.engine.world import HeatmapGrid, Outcome
from games.lab.experiment import Observer

HEALTH_SENSES = ("health", "energy")  # if a game has one of these, a fall in it counts as damage
SELF_DAMAGE = "self_damage"  # a stat, in a game in which an agent can hurt itself
SAMPLE_EVERY = 13  # ticks; a prime number keeps the samples out of step with brains' timers
BRIEF = 3  # decisions


class When(NamedTuple):
    frame: int
    agent: int


class Tally(NamedTuple):
    """How much of something came while each part was active, and when it first did."""

    amounts: Floats  # [part]
    firsts: Ints  # [part, (frame, agent)]
    total: float

    def first(self, part: int) -> When:
        return When(*self.firsts[part].tolist())


@dataclass(frozen=True)
class RoundNotes:
    """The *parts* are the brain's states, nodes or goals, and after them all the game's skills."""

    stats: Mapping[str, float | None]
    decisions: Tally
    damage: Tally
    self_damage: Tally
    flickers: dict[tuple[int, int], tuple[int, When]]  # how often two parts changed places, and when first
    places: Ints  # samples, each (frame, agent, column, line)
    damage_places: Ints  # likewise
    senses: Floats  # samples, as [sample, sense]
    grid: HeatmapGrid
    seconds: float  # its share of the time that its batch took, without the time for these notes


class _Tallies:
    """A tally for each slot of the batch."""

    def __init__(self, parts: int, slots: int) -> None:
        self._amounts, self.totals = np.zeros((parts, slots)), np.zeros(slots)
        self._frames = np.zeros((parts, slots), np.int32)

    def add(self, active: Mask, amounts: Array, frames: Ints | int) -> None:
        np.copyto(self._frames, frames, where=active & (self._amounts == 0))
        self._amounts += active * amounts
        self.totals += amounts

    def of(self, slots: slice, agents: Ints) -> Tally:
        amounts = self._amounts[:, slots]
        frames = np.where(amounts > 0, self._frames[:, slots], np.iinfo(np.int32).max)
        firsts = np.column_stack([frames.min(axis=1), agents[frames.argmin(axis=1)]])
        return Tally(amounts.sum(axis=1), firsts, float(self.totals[slots].sum()))


class RoundObserver(Observer):
    """`acting` marks the parts that may flicker. `may_hurt_itself` says that the game has the stat SELF_DAMAGE."""

    def __init__(
        self, match: Match, agents: list[int], acting: Sequence[bool], may_hurt_itself: bool
    ) -> None:
        self.agents: list[int] = []
        self._match, self._own, self._slots = match, np.array(agents), match.slots_of(agents)
        self._began = time.monotonic()
        brains = (
            each.brain
            for each in match.controllers
            if isinstance(each, BrainController) and each.agents == agents
        )
        self._brain = next((brain for brain in brains if acting and isinstance(brain, HasParts)), None)
        vocabulary = match.game.vocabulary
        self._channels, self._choices = np.array([vocabulary.slot(name) for name in vocabulary.skills]).T
        self._acting = np.array([*acting, *[False] * len(vocabulary.skills)])[:, None]
        self._health_sense = next((name for name in HEALTH_SENSES if name in vocabulary.senses), None)
        self._may_hurt_itself = may_hurt_itself

        shape = len(self._acting), len(self._slots)
        self._decisions, self._damage, self._self_damage = (_Tallies(*shape) for _ in range(3))
        self._active, self._frames = (
            np.zeros(shape, bool),
            np.zeros(shape[1], np.int32),
        )  # at the latest decision
        self._health = np.zeros(shape[1])
        self._since_change = np.full(shape, BRIEF + 1)  # decisions since each part went on or off
        self._was_brief = np.zeros(shape, bool)  # whether the spell before that change was brief
        self._flickers: list[dict[tuple[int, int], tuple[int, When]]] = [{} for _ in match.rounds]
        self._samples: dict[str, list[Array]] = collections.defaultdict(
            list
        )  # each row starts with its round's

    def control(self, match: Match, deciding: Mask) -> bool:
        mask = deciding.take(self._slots)
        if not mask.any():
            return True
        began = time.monotonic()
        self._note_decision(match, mask)
        self._began += time.monotonic() - began
        return True

    def _note_decision(self, match: Match, mask: Mask) -> None:
        frame = match.tick + 1  # the one that will show this decision
        if self._health_sense:
            self._note_damage(match.senses_in(self._slots)[self._health_sense], mask)
        choices = match.choices.reshape(len(match.choices), -1)[:, self._slots]
        skills = choices[self._channels] == self._choices[:, None]
        active = np.vstack([self._brain.active(), skills]) if self._brain else skills
        self._decisions.add(active & mask, mask, frame)
        self._note_changes(active, mask, frame)
        np.copyto(self._active, active, where=mask)
        self._frames[mask] = frame
        if match.tick % SAMPLE_EVERY == 0:
            self._note_places("places", mask)
            senses = match.senses.reshape(len(match.senses), -1)[:, self._slots[mask]]
            self._samples["senses"].append(np.column_stack([mask.nonzero()[0] // len(self._own), senses.T]))

    def _note_damage(self, health: Floats, mask: Mask) -> None:
        """Damage is put down to the parts that were active at the decision before it was felt."""
        damage = np.where(mask, np.maximum(self._health - health, 0), 0)
        self._health[mask] = health[mask]
        if (hurt := damage > 0).any():
            self._damage.add(self._active & hurt, damage, self._frames)
            self._note_places("damage_places", hurt)
            self._note_self_damage(hurt)

    def _note_self_damage(self, hurt: Mask) -> None:
        """A shell takes a moment to land, so the parts that stopped just before count too."""
        if not self._may_hurt_itself:
            return
        damage = np.zeros(len(hurt))
        for slot in hurt.nonzero()[0].tolist():
            row, place = divmod(slot, len(self._own))
            so_far = self._match.world.outcome(row).agent_stats[self._own[place]][SELF_DAMAGE] or 0
            damage[slot] = so_far - self._self_damage.totals[slot]
        damage[damage < 1e-6] = 0
        self._self_damage.add(
            (self._active | (self._since_change < BRIEF)) & (damage > 0), damage, self._frames
        )

    def _note_changes(self, active: Mask, mask: Mask, frame: int) -> None:
        """Two parts *flicker* when each has been on briefly and off briefly, and now they change places."""
        self._since_change += mask
        changed = (active != self._active) & mask
        brief = changed & (self._since_change <= BRIEF)
        flickering = brief & self._was_brief & self._acting
        np.copyto(self._was_brief, brief, where=changed)
        self._since_change[changed] = 0
        on, off = flickering & active, flickering & ~active
        for slot in np.flatnonzero(on.any(axis=0) & off.any(axis=0)).tolist():
            row, place = divmod(slot, len(self._own))
            first, second = sorted((int(on[:, slot].argmax()), int(off[:, slot].argmax())))
            count, when = self._flickers[row].get((first, second), (0, When(frame, int(self._own[place]))))
            self._flickers[row][first, second] = count + 1, when

    def _note_places(self, name: str, mask: Mask) -> None:
        wanted = np.zeros(self._match.faults.shape, np.int32)
        wanted.put(self._slots, np.where(mask, self._frames, 0))
        rows, agents, columns, lines = self._match.world.heatmap_positions().T
        frames = wanted[rows, agents]
        self._samples[name].append(np.column_stack([rows, frames, agents, columns, lines])[frames > 0])

    def result(self, outcomes: Sequence[Outcome]) -> list[RoundNotes]:
        self._note_self_damage(np.ones(len(self._slots), bool))  # its last blow is felt at no decision
        widths = {"places": 4, "damage_places": 4, "senses": len(self._match.senses)}
        places, damage_places, senses = (self._by_row(name, width) for name, width in widths.items())
        grid, seconds = self._match.world.heatmap_grid(), (time.monotonic() - self._began) / len(outcomes)
        notes = []
        for row, outcome in enumerate(outcomes):
            stats, slots = Means(), slice(row * len(self._own), (row + 1) * len(self._own))
            for agent in self._own:
                stats.add(outcome.agent_stats[agent])
            decisions, damage, self_damage = (
                each.of(slots, self._own) for each in (self._decisions, self._damage, self._self_damage)
            )
            samples = places[row], damage_places[row], senses[row]
            notes.append(
                RoundNotes(
                    stats.result(),
                    decisions,
                    damage,
                    self_damage,
                    self._flickers[row],
                    *samples,
                    grid,
                    seconds,
                )
            )
        return notes

    def _by_row(self, name: str, width: int) -> list[Array]:
        samples = np.concatenate([np.zeros((0, 1 + width), int), *self._samples[name]])
        samples = samples[np.argsort(samples[:, 0], kind="stable")]
        return np.split(samples[:, 1:], np.searchsorted(samples[:, 0], range(1, len(self._match.rounds))))
