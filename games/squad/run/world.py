"""A batch of runs in one arena."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ai.arrays import Array, Ints, Json, Mask
from ai.rng import CounterRng
from games.engine.frame import Event, Parts
from games.engine.setup import Setup
from games.engine.world import Outcome
from games.squad.arena_world import ArenaWorld
from games.squad.records import ENEMY_TEAM
from games.squad.rules import ALLY, FRIENDS, PLAYER, TICK, TICKS_PER_DECISION, TICKS_PER_SECOND
from games.squad.run import battle, buttons, records, snapshot
from games.squad.run.waves import UPDATE_TICKS, RoundRecords, Waves

RUN_STREAM = 3  # after the streams of every squad world
MOST_BULLETS = 16  # that one soldier has in the air, whatever its weapon and upgrades
_FEELINGS = {"contento": 1, "desprecio": -1}


class RunWorld(ArenaWorld):
    def __init__(self, setup: Setup, rounds: range) -> None:
        super().__init__(setup, rounds)
        settings = self.rules.of_run
        if not setup.humans:
            self.rounds["last_tick"] = round(settings.seconds * TICKS_PER_SECOND)
        self._rule_array["escalation"] = 0  # the waves grow stronger instead
        gates, self._gates = self._gates.tolist(), self._gates[:0]  # so the physics brings nobody back
        self.soldiers["energy"][:, len(FRIENDS) :] = 0

        self.runs = np.zeros(len(rounds), records.RUN)
        self.bonuses = np.zeros(len(rounds), records.BONUSES)
        self.marks = np.zeros(self.soldiers.shape, records.MARKS)
        self._armoury = np.array(
            [tuple(dict(weapon).values()) for _, weapon in settings.weapons], records.WEAPON
        )
        parts = (self.runs, self.bonuses, self.soldiers, self.marks, self.memories)
        self._records = [RoundRecords._make(each) for each in zip(*parts, strict=True)]
        keys = setup.rng(rounds).fork(RUN_STREAM).keys
        self.waves = [
            Waves(self.rules, each, gates, CounterRng(keys[row : row + 1]))
            for row, each in enumerate(self._records)
        ]
        self._pacing: dict[int, Json] = {}  # a cache of the directors' thoughts, by row
        self._sense_run()
        self.perceive()

    def _most_bullets(self) -> int:
        return max(super()._most_bullets(), MOST_BULLETS)

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        super().perform(choices, agents, commands)
        buttons.press(choices, agents, self._percepts, self.runs, self._armoury, self._rule_array, commands)

    def _simulate(self, commands: Ints) -> None:
        super()._simulate(commands)
        state = self.runs, self.marks, self.bonuses, self.rounds, self.soldiers
        battle.step(*state, commands, self._armoury, self.grids.opaque, self._rule_array)
        if (self._tick + 1) % UPDATE_TICKS == 0:
            self._pacing.clear()
            for row in np.flatnonzero(~self.finished()).tolist():
                feeling = self.emotions[ALLY].active(row) if ALLY in self.emotions else ""
                self.runs["feeling"][row] = _FEELINGS.get(feeling, 0)
                self.waves[row].update(feeling)
        if (self._tick + 1) % TICKS_PER_DECISION == 0:
            self._sense_run()

    def _sense_run(self) -> None:
        """The robots sense only the wave and the overseer."""
        runs, friends, overseer = self.runs, self.readings[:, : len(FRIENDS)], self.soldiers[:, -1]
        self.readings["wave"] = runs["wave"][:, None]
        self.readings["overseer_energy"] = (100 * overseer["energy"] / overseer["full_energy"])[:, None]
        friends["weapon"] = runs["weapon"] + 1
        friends["joint_charge"], friends["joint_targets"] = (
            runs["charge"][:, None],
            runs["joint_targets"][:, None],
        )
        friends["between_waves"] = (runs["stage"] != records.FIGHT)[:, None]
        friends["choosing"][:, PLAYER] = runs["stage"] == records.CHOICE
        friends["partner_feeling"][:, PLAYER] = runs["feeling"]
        friends["upgrades_given"][:, ALLY] = runs["upgrades_given"]

    def state(self, row: int) -> Sequence[Array]:
        own = (array[row : row + 1] for array in (self.runs, self.bonuses, self.marks, self.bullets))
        return [*super().state(row), *own, np.array(self.waves[row].director.state())]

    def outcome(self, row: int) -> Outcome:
        """Only the overseer's fall is a win. The score counts kills, waves and, after a win, the time left."""
        fight, settings, run = super().outcome(row), self.rules.of_run, self.runs[row]
        kills, waves = fight.scores[PLAYER], records.waves_cleared(int(run["wave"]), int(run["stage"]))
        spare = max(settings.seconds - run["tick"] * TICK, 0) if run["stage"] == records.WON else 0
        score = kills + settings.wave_points * waves + int(spare * settings.time_points)
        stats = {"score": score, "kills": kills, "waves": waves, "joint_moves": int(run["joint_moves"])}
        return replace(
            fight,
            winner=ENEMY_TEAM if fight.timed_out and run["stage"] != records.WON else fight.winner,
            scores=[score if agent in FRIENDS else theirs for agent, theirs in enumerate(fight.scores)],
            stats={**fight.stats, **stats},
        )

    def _more_to_show(self) -> Parts:
        return {"run": (snapshot.SHOWN_RUN, ()), "robots": (snapshot.SHOWN_ROBOT, (len(self.seats),))}

    def _show(self, row: int) -> list[Event]:
        parts, own, waves = self._snapshots.buffer.parts, self._records[row], self.waves[row]
        snapshot.fill(parts["run"], parts["robots"], own, waves, self.rules)
        updated = self._tick % UPDATE_TICKS == 0 and not self.finished()[row]
        return [*super()._show(row), *snapshot.events_of(own), *(waves.events if updated else ())]

    def round_thoughts(self, row: int, agents: int) -> Sequence[Json]:
        """The director has no seat, so its thoughts go with those of the two friends."""
        if row not in self._thoughts:
            if row not in self._pacing:
                self._pacing[row] = {"pacing": self.waves[row].director.thoughts()}
            thoughts = super().round_thoughts(row, agents)
            friends = [own | self._pacing[row] for own in thoughts[: len(FRIENDS)]]
            self._thoughts[row] = [*friends, *thoughts[len(FRIENDS) :]]
        return self._thoughts[row]
