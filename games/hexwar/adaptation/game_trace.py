"""Records how one seat played one game, turn by turn, from a replay or from a running battle."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ai.arrays import Array, Floats
from ai.persona import StyleAverage, felt_difficulty
from games.engine.replay import Replay
from games.hexwar.adaptation.settings import load_adaptation
from games.hexwar.records import KING, PIECES, SOLDIER
from games.hexwar.styles import STYLES

CIRCUMSTANCES = ("money", "territory", "army_strength")


@dataclass(frozen=True)
class Turn:
    styles: dict[str, float | None]
    weight: float
    circumstances: dict[str, float]  # at the start of the turn


@dataclass(frozen=True)
class GameTrace:
    player: str
    turns: list[Turn]
    land: list[float]  # its share of the board at the start, and after each round of turns
    won: bool
    lost: bool  # a draw is neither
    hinted: int = 0  # the turns in which a person followed a hint; they show no style

    def habits(self) -> StyleAverage:
        habits = StyleAverage(STYLES)
        for turn in self.turns:
            habits.add(np.array([turn.styles.get(name) for name in STYLES], float), turn.weight)
        return habits

    def circumstances(self) -> dict[str, float]:
        """Averages each circumstance over the turns."""
        return {
            name: float(np.mean([turn.circumstances[name] for turn in self.turns])) for name in CIRCUMSTANCES
        }

    def felt(self) -> float:
        settings = load_adaptation()
        most = settings.felt_in_a_win if self.won else 1.0
        return felt_difficulty(self.land, self.lost, settings.felt_per_dip, settings.felt_per_depth, most)

    def is_rout(self) -> bool:
        """A rout is a win with hardly a setback, and with most turns played without a hint."""
        return (
            self.won and self.felt() <= load_adaptation().felt_in_a_rout and 2 * self.hinted < len(self.turns)
        )


@dataclass
class TraceRecorder:
    """Follows one seat. The game keeps only running totals of styles, so a turn is what it added to them."""

    seat: int
    strengths: Mapping[int, int]  # by piece
    turns: list[Turn] = field(default_factory=list)
    _open: tuple[dict[str, float], Floats, Floats] | None = None

    def begin_turn(self, hexes: Mapping[str, Array] | Array, totals: Floats, weights: Floats) -> None:
        self.end_turn(totals, weights)
        own = hexes["owner"] == self.seat
        army = sum(self.strengths.get(piece, 0) for piece in hexes["piece"][own].tolist())
        figures = (hexes["money"][own].sum(), own.mean(), army)
        self._open = dict(zip(CIRCUMSTANCES, map(float, figures), strict=True)), totals.copy(), weights.copy()

    def end_turn(self, totals: Floats, weights: Floats) -> None:
        if self._open is None:
            return
        circumstances, earlier_totals, earlier_weights = self._open
        added = zip(
            STYLES, (totals - earlier_totals).tolist(), (weights - earlier_weights).tolist(), strict=True
        )
        styles = {name: round(min(total / weight, 1), 4) if weight else None for name, total, weight in added}
        self.turns.append(Turn(styles, round(float((weights - earlier_weights).max()), 4), circumstances))
        self._open = None


def unit_strengths(pieces: Mapping[str, Mapping[str, int]]) -> dict[int, int]:
    """Reads the strength of each kind of unit from the `pieces` of the rules."""
    return {piece: pieces[PIECES[piece]]["strength"] for piece in range(SOLDIER, KING + 1)}


def traces_in(replay: Replay) -> list[GameTrace]:
    """Returns a trace for each agent."""
    setup, last = replay.setup, replay[-1]
    agents, strengths = last["agents"].tolist(), unit_strengths(setup.rules["pieces"])
    recorders, current = [TraceRecorder(seat, strengths) for seat in range(len(agents))], None
    hinted = Counter[int]()
    for frame in replay:
        hinted.update(event.agent for event in frame.events if event.kind == "hinted")
        turn, seat = int(frame["turn"]), int(frame["seat"])
        if (turn, seat) != current:
            current = turn, seat
            recorders[seat].begin_turn(
                frame.arrays, frame["style_totals"][seat], frame["style_weights"][seat]
            )
    traces = {}
    for seat, (agent, recorder) in enumerate(zip(agents, recorders, strict=True)):
        recorder.end_turn(last["style_totals"][seat], last["style_weights"][seat])
        land = last["history"][: int(last["turn"]) + replay.complete, seat] / len(last["cells"])
        lost = replay.complete and replay.outcomes[-1].scores[agent] == 0
        name, won = setup.brain_of(agent).name, replay.winner == agent
        traces[agent] = GameTrace(name, recorder.turns, land.round(4).tolist(), won, lost, hinted[agent])
    return [traces[agent] for agent in sorted(traces)]
