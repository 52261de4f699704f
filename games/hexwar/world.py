"""A batch of battles, as the engine sees it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ai.arrays import Array, Floats, Ints, Json, Mask
from ai.brain import REST
from ai.messages import N_
from ai.rng import CounterRng
from ai.schema import parse
from ai.search import Search
from games.engine.frame import Event, Snapshot
from games.engine.setup import Setup
from games.engine.world import FORFEIT, HeatmapGrid, Outcome, World
from games.hexwar import senses, skills
from games.hexwar.battle import Battle
from games.hexwar.generation import generate_sized
from games.hexwar.maps import read_board
from games.hexwar.records import CONTROLS, HEX, KING, NEXT_REGION, NOBODY, RESIGN, SOLDIER, Order
from games.hexwar.rules import Rules
from games.hexwar.search import HexSearch, TurnState
from games.hexwar.styles import STYLE_NAMES

_BOARD_STREAM, _TREE_STREAM = range(2)


class HexWorld(World):
    """Battles know only seats. This class translates between seats and agents."""

    def __init__(self, setup: Setup, rounds: range) -> None:
        rules, players = parse(Rules, setup.rules), len(setup.agents)
        written = read_board(setup.map.body) if setup.map.body else None
        self._seats = [setup.seats(number).tolist() for number in rounds]  # [row][agent]
        self._agents = [np.argsort(seats).tolist() for seats in self._seats]  # [row][seat]
        self.battles: list[Battle] = []
        for key, seats in zip(setup.rng(rounds).keys[:, None], self._seats, strict=True):
            rng = CounterRng(key)
            board = written or generate_sized(rules, setup.map.name, players, rng.fork(_BOARD_STREAM))
            people = [seats[agent] for agent in setup.humans]
            self.battles.append(Battle(board, rules, int(rng.fork(_TREE_STREAM).keys[0]), people))
        self._shape = (len(rounds), players)
        # The move that each skill would make now. `sense` works them out, and `perform` uses them.
        self._plans = np.zeros((len(rounds), len(skills.MOVE_SKILLS), len(CONTROLS)), np.int64)

    def _live(self) -> list[tuple[int, int, Battle]]:
        """Lists each unfinished battle, with its row and the agent to move."""
        return [
            (row, self._agents[row][battle.seat], battle)
            for row, battle in enumerate(self.battles)
            if not battle.ending
        ]

    def deciding(self) -> Mask:
        deciding = np.zeros(self._shape, bool)
        for row, agent, _ in self._live():
            deciding[row, agent] = True
        return deciding

    def sense(self) -> Floats:
        readings = np.zeros((len(self.battles), 1), senses.READING)
        self._plans[:] = Order(NEXT_REGION)
        for row, _, battle in self._live():
            region = battle.region
            senses.sense(readings[row], *battle.position, battle.seat, region, battle.turn)
            if region != NOBODY:
                skills.plan_moves(self._plans[row], *battle.position, region)
        possible = self._plans[:, :, CONTROLS.index("action")] != NEXT_REGION
        by_sense = np.hstack([readings.view(np.float64), possible]).T
        return np.broadcast_to(by_sense[:, :, None], (len(by_sense), *self._shape))

    def perform(self, choices: Ints, agents: Mask, commands: Ints) -> None:
        for row, agent in np.argwhere(agents).tolist():
            skill = choices[0, row, agent] - (REST + 1)
            moves = 0 <= skill < len(skills.MOVE_SKILLS)
            commands[row, agent] = self._plans[row, skill] if moves else Order(NEXT_REGION)

    def step(self, commands: Ints) -> None:
        for row, agent, battle in self._live():
            order = Order(*commands[row, agent].tolist())
            battle.obey(Order(RESIGN) if order.action == FORFEIT else order)

    def clock(self) -> Floats:
        return np.array([battle.turn for battle in self.battles], float)

    def finished(self) -> Mask:
        return np.array([bool(battle.ending) for battle in self.battles])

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
        undo = [earlier.hexes for earlier in battle.past]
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
        for row, _, battle in self._live():
            pieces, owners = battle.hexes["piece"], battle.hexes["owner"]
            for at in np.flatnonzero((pieces >= SOLDIER) & (pieces <= KING)).tolist():
                units.append((row, self._agents[row][owners[at]], *battle.board.cells[at]))
        return np.array(units, int).reshape(-1, 4)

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
