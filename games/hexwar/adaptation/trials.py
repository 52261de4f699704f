"""Simulated games, each on a board of its own, in one batch."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from ai.arrays import Ints
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.session.requests import arrange
from games.engine.setup import MapFile, Request, Setup
from games.hexwar.adaptation.game_trace import GameTrace, TraceRecorder, unit_strengths
from games.hexwar.battle import Battle
from games.hexwar.board import Board
from games.hexwar.game import Hexwar
from games.hexwar.world import HexWorld


class _Watched(HexWorld):
    """Plays the given boards, and keeps a diary of every seat."""

    def __init__(self, setup: Setup, rounds: range, boards: Sequence[Board]) -> None:
        super().__init__(setup, rounds)
        rules, keys = self.battles[0].rules, setup.rng(rounds).keys.tolist()
        self.battles = [Battle(board, rules, key) for board, key in zip(boards, keys, strict=True)]
        strengths = unit_strengths(setup.rules["pieces"])
        self.diaries = [[TraceRecorder(seat, strengths) for seat in range(board.players)] for board in boards]
        self._turns = [(0, 0)] * len(boards)

    def step(self, commands: Ints) -> None:
        for row, battle in enumerate(self.battles):
            if self._turns[row] != (battle.turn, battle.seat) and not battle.ending:
                self._turns[row], habits = (battle.turn, battle.seat), battle.habits[battle.seat]
                self.diaries[row][battle.seat].begin_turn(battle.hexes, habits.totals, habits.weights)
        super().step(commands)

    def career(self, row: int, seat: int, player: str) -> GameTrace:
        battle, diary = self.battles[row], self.diaries[row][seat]
        diary.end_turn(battle.habits[seat].totals, battle.habits[seat].weights)
        land = (battle.history[: battle.turn + 1, seat] / len(battle.hexes)).round(4).tolist()
        return GameTrace(player, diary.turns, land, battle.leaders == [seat], seat not in battle.leaders)


def play_boards(
    brains: Sequence[str], boards: Sequence[Board], seat: int, seed: int
) -> list[list[GameTrace]]:
    """[board][brain]. The first brain has `seat`, and the others follow it round the table."""

    class Trial(Hexwar):
        def create(self, setup: Setup, rounds: range) -> _Watched:
            return _Watched(setup, rounds, boards)

    game, request = Trial(), Request(tuple(brains), MapFile("trial", boards[0].body()), seed, rotation=seat)
    setup = replace(arrange(game, request), rotates=False)
    if setup.humans:
        raise InputError("`human` cannot be simulated: name a brain, or give that person's replays")
    with closing(new_match(game, setup, range(len(boards)))) as match:
        match.play_out()
    world, places = match.world, list(zip(setup.seats(0).tolist(), setup.entrants, strict=True))
    assert isinstance(world, _Watched)
    return [[world.career(row, *place) for place in places] for row in range(len(boards))]
