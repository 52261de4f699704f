"""A batch of battles, as the engine sees it."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.messages import N_
from ai.rng import CounterRng
from ai.schema import parse
from ai.search import Search
from games.engine.frame import Event, Snapshot
from games.engine.setup import Setup
from games.engine.world import FORFEIT, EpisodeEnds, HeatmapGrid, Outcome, World
from games.hexwar import skills
from games.hexwar.batch import BattleBatch, Start
from games.hexwar.battle import Battle
from games.hexwar.board import Board
from games.hexwar.generation import generate_sized
from games.hexwar.maps import read_board
from games.hexwar.records import CONTROLS, HEX, KING, NEXT_REGION, NOBODY, RESIGN, SOLDIER, Order
from games.hexwar.rules import Rules
from games.hexwar.search import HexSearch, TurnState
from games.hexwar.senses import INFLUENCES
from games.hexwar.styles import STYLE_NAMES

_BOARD_STREAM, _TREE_STREAM = range(2)


@functools.lru_cache(maxsize=512)
def _generated(rules: Rules, size: str, players: int, key: int) -> Board:
    """Tuning and tournaments play the same rounds many times, so the latest boards are kept."""
    return generate_sized(rules, size, players, CounterRng(np.array([key], np.uint64)))


def _starts(setup: Setup, rounds: range, rules: Rules) -> list[Start]:
    written, rng = read_board(setup.map.body) if setup.map.body else None, setup.rng(rounds)
    keys = (rng.fork(stream).keys.tolist() for stream in (_BOARD_STREAM, _TREE_STREAM))
    return [
        Start(
            written or _generated(rules, setup.map.name, len(setup.agents), board_key),
            tree_key,
            [int(setup.seats(number)[agent]) for agent in setup.humans],
        )
        for number, board_key, tree_key in zip(rounds, *keys, strict=True)
    ]


class HexWorld(World):
    """Battles know only seats. This class translates between seats and agents.

    With `starts`, the rounds are played on those boards and not on the setup's map.
    """

    def __init__(self, setup: Setup, rounds: range, starts: Sequence[Start] = ()) -> None:
        rules = parse(Rules, setup.rules)
        self._batch = BattleBatch(starts or _starts(setup, rounds, rules), rules)
        self.battles = self._batch.battles
        self._seating: Ints = np.array([setup.seats(number) for number in rounds])  # [row, agent]
        self._seats = self._seating.tolist()
        self._agents = self._seating.argsort().tolist()  # [row][seat]
        # The move that each skill would make now. `sense` works them out, and `perform` uses them.
        self._plans: Ints = np.zeros((len(rounds), len(skills.MOVE_SKILLS), len(CONTROLS)), np.int64)
        self._with_influence = True
        self._table, self._prizes = rules.rewards, np.zeros(self._seating.shape)  # [row, seat]
        self._judged: Mask = np.zeros(len(rounds), bool)  # the rows whose prizes are filled in

    def _live(self) -> list[tuple[int, Battle]]:
        return [(row, battle) for row, battle in enumerate(self.battles) if not battle.ending]

    def _to_move(self) -> Mask:
        """Marks one agent in each row, even if its battle is over."""
        marked: Mask = self._seating == self._batch.status["seat"][:, None]
        return marked

    def deciding(self) -> Mask:
        return self._to_move() & ~self._batch.over[:, None]

    def limit_senses(self, wanted: Mask) -> None:
        self._with_influence = bool(wanted[-len(INFLUENCES) :].any())

    def sense(self) -> Floats:
        readings, influences, self._plans = self._batch.sense(self._with_influence)
        possible = self._plans[:, :, CONTROLS.index("action")] != NEXT_REGION
        by_sense = np.hstack([readings[:, None].view(np.float64), possible, influences]).T
        return by_sense[:, :, None].repeat(self._seating.shape[1], axis=2)

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        skills.give_commands(commands, choices, agents, self._plans)

    def step(self, commands: Ints) -> None:
        given = commands[self._to_move()]
        given[given[:, CONTROLS.index("action")] == FORFEIT] = Order(RESIGN)
        self._batch.obey(given)

    def clock(self) -> Floats:
        return self._batch.status["turn"].astype(float)

    def finished(self) -> Mask:
        return self._batch.over

    def state(self, row: int) -> Sequence[Array]:
        battle = self.battles[row]
        status = [
            battle.turn,
            battle.seat,
            battle.cursor,
            battle.most_units,
            *battle.playing,
            *battle.leaders,
        ]
        undo = battle.earlier_hexes()
        return [np.array(battle.board.cells, np.int64), battle.hexes, np.array(status, np.int64), *undo]

    def static_observation(self) -> Any:
        starts = [(battle.board, battle.people) for battle in self.battles]
        return self.battles[0].rules.model_dump(), starts

    def observe(self, row: int, agent: int) -> Any:
        battle = self.battles[row]
        hexes = battle.hexes.view(np.int64).astype(np.int32)
        history = battle.history[: battle.turn].copy()
        return row, hexes, battle.seat, battle.turn, list(battle.playing), history, len(battle.past)

    def search_state(self, row: int, search: Search) -> TurnState:
        assert isinstance(search, HexSearch)
        battle = self.battles[row]
        return search.start_state(battle.hexes, battle.board.neighbours, battle.rules, battle.seat)

    def heatmap_grid(self) -> HeatmapGrid:
        return HeatmapGrid(hexagonal=True)

    def heatmap_positions(self) -> Ints:
        units = []
        for row, battle in self._live():
            pieces, owners = battle.hexes["piece"], battle.hexes["owner"]
            for at in np.flatnonzero((pieces >= SOLDIER) & (pieces <= KING)).tolist():
                units.append((row, self._agents[row][owners[at]], *battle.board.cells[at]))
        return np.array(units, int).reshape(-1, 4)

    def rewards(self) -> Floats:
        """A lead that a player was dealt counts too. No move can change that part, so it teaches nothing."""
        fewer = self._batch.status["players"] < self._seating.shape[1]
        for row in np.flatnonzero((self._batch.over | fewer) & ~self._judged).tolist():
            battle, prizes = self.battles[row], self._prizes[row]
            prizes[:] = self._table.loss
            prizes[battle.leaders or battle.playing] = self._table.win if len(battle.leaders) == 1 else 0
        self._judged = self._batch.over
        return np.take_along_axis(self._batch.leads() + self._prizes, self._seating, axis=1)

    def episode_ends(self, teams: Ints) -> EpisodeEnds:
        """The turn limit decides the game, so no episode is cut short. A player who has fallen is done at once."""
        seated = zip(self.battles, self._seats, strict=True)
        fallen = np.array([[seat not in battle.playing for seat in seats] for battle, seats in seated])
        won = super().episode_ends(teams).won
        return EpisodeEnds(fallen | self._batch.over[:, None], np.zeros_like(won), won)

    def outcome(self, row: int) -> Outcome:
        """A win scores 1, and those who draw share it."""
        battle, seats = self.battles[row], self._seats[row]
        shares = battle.territory() / len(battle.hexes)
        return Outcome(
            winner=self._agents[row][battle.leaders[0]] if len(battle.leaders) == 1 else None,
            scores=[1 / len(battle.leaders) if seat in battle.leaders else 0.0 for seat in seats],
            agent_stats=[battle.habits[seat].styles() | {"territory": float(shares[seat])} for seat in seats],
            stats={"turns": battle.turn},
            timed_out=battle.ending in ("limit", "deadlock"),
        )

    def snapshot(self, row: int) -> Snapshot:
        """Owners and all per-player arrays are indexed by seat. `agents` says who sits where."""
        battle, agents = self.battles[row], self._agents[row]
        arrays: dict[str, Array] = {name: battle.hexes[name].astype(np.int32) for name in HEX.names or ()}
        arrays |= {
            "cells": np.array(battle.board.cells, np.int16),
            "agents": np.array(agents, np.int8),
            "playing": np.array([seat in battle.playing for seat in range(len(agents))]),
            "history": battle.history.copy(),
            "style_totals": np.array([habits.totals for habits in battle.habits], np.float32),
            "style_weights": np.array([habits.weights for habits in battle.habits], np.float32),
            "turn": np.array(battle.turn, np.int16),
            "seat": np.array(battle.seat, np.int8),
            "visiting": np.array(battle.region, np.int16),
            "undoable": np.array(len(battle.past), np.int32),
        }
        events = []
        for kind, seat, at, value in battle.events:
            q, r = (0, 0) if at == NOBODY else battle.board.cells[at]
            events.append(Event(kind, agents[seat], q, r, value))
        return Snapshot(arrays, tuple(events), {"ending": battle.ending})

    def thoughts(self, row: int, agent: int) -> Json:
        styles = self.battles[row].habits[self._seats[row][agent]].styles()
        known = {
            N_("Style: {style}", style=STYLE_NAMES[name]): f"{value:.2f}"
            for name, value in styles.items()
            if value is not None
        }
        return {"facts": known}
