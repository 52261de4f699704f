"""Plays a batch of simulated games, each on a board of its own."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from ai.arrays import Ints
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.session.requests import build_setup
from games.engine.setup import MapFile, Request, Setup
from games.hexwar.adaptation.game_trace import GameTrace, TraceRecorder, unit_strengths
from games.hexwar.batch import Start
from games.hexwar.board import Board
from games.hexwar.game import Hexwar
from games.hexwar.world import HexWorld


class _RecordingWorld(HexWorld):
    """Plays on the given boards, and records the turns of every seat."""

    def __init__(self, setup: Setup, rounds: range, boards: Sequence[Board]) -> None:
        keys = setup.rng(rounds).keys.tolist()
        super().__init__(setup, rounds, [Start(board, key) for board, key in zip(boards, keys, strict=True)])
        strengths = unit_strengths(setup.rules["pieces"])
        self.recorders = [
            [TraceRecorder(seat, strengths) for seat in range(board.players)] for board in boards
        ]
        self._turns = [(0, 0)] * len(boards)

    def step(self, commands: Ints) -> None:
        for row, battle in enumerate(self.battles):
            if self._turns[row] != (battle.turn, battle.seat) and not battle.ending:
                self._turns[row], habits = (battle.turn, battle.seat), battle.habits[battle.seat]
                self.recorders[row][battle.seat].begin_turn(battle.hexes, habits.totals, habits.weights)
        super().step(commands)

    def trace(self, row: int, seat: int, player: str) -> GameTrace:
        battle, recorder = self.battles[row], self.recorders[row][seat]
        recorder.end_turn(battle.habits[seat].totals, battle.habits[seat].weights)
        land = (battle.history[: battle.turn + 1, seat] / len(battle.hexes)).round(4).tolist()
        return GameTrace(player, recorder.turns, land, battle.leaders == [seat], seat not in battle.leaders)


def play_boards(
    brains: Sequence[str], boards: Sequence[Board], seat: int, seed: int
) -> list[list[GameTrace]]:
    """Returns traces by board and brain. The first brain has `seat`, and the others follow it in order."""

    class GivenBoards(Hexwar):
        def create(self, setup: Setup, rounds: range) -> _RecordingWorld:
            return _RecordingWorld(setup, rounds, boards)

    game, request = (
        GivenBoards(),
        Request(tuple(brains), MapFile("trial", boards[0].body()), seed, rotation=seat),
    )
    setup = replace(build_setup(game, request), rotates=False)
    if setup.humans:
        raise InputError("`human` cannot be simulated: name a brain, or give that person's replays")
    with closing(new_match(game, setup, range(len(boards)))) as match:
        match.play_out()
    world, places = match.world, list(zip(setup.seats(0).tolist(), setup.entrants, strict=True))
    assert isinstance(world, _RecordingWorld)
    return [[world.trace(row, *place) for place in places] for row in range(len(boards))]
