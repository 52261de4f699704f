"""A profile's sparring results so far, and the handicap that follows from them."""

from typing import Literal, TypeAlias

from pydantic import Field

from ai.schema import Schema
from games.engine.world import Outcome
from games.lab.sparring.handicap import MAX_HANDICAP

FORMAT_VERSION = 1
ROUNDS_KEPT = 100
LOWEST_STEP = -3  # it is below 0 so that one lucky win does not weaken the network against a better player

Aim: TypeAlias = Literal["win", "even"]
Result: TypeAlias = Literal["won", "lost", "drawn"]  # by the person

_STAIRCASE = {"won": -1, "drawn": 0, "lost": +1}


def result_for(team: int, outcome: Outcome) -> Result:
    return "drawn" if outcome.winner is None else "won" if outcome.winner == team else "lost"


class SparringRound(Schema):
    """One round between the person and the network."""

    number: int = Field(ge=1, description="Counted over all matches.")
    replay: str = Field(description="A file's name in the folder of replays.")
    round: int = Field(ge=0)
    result: Result


class SparringProgress(Schema):
    version: int = FORMAT_VERSION
    aim: Aim = "win"
    step: int = Field(default=0, ge=LOWEST_STEP, le=MAX_HANDICAP, description="On the staircase of `even`.")
    bouts: tuple[SparringRound, ...] = Field(default=(), description="The latest, oldest first.")

    @property
    def rounds(self) -> int:
        return self.bouts[-1].number if self.bouts else 0

    @property
    def handicap(self) -> int:
        return max(self.step, 0) if self.aim == "even" else 0

    def after(self, replay: str, round_number: int, result: Result) -> "SparringProgress":
        """The handicap rises after a defeat and falls after a win, so it settles where both are equally likely."""
        played = SparringRound(number=self.rounds + 1, replay=replay, round=round_number, result=result)
        move = _STAIRCASE[result] if self.aim == "even" else 0
        step = min(max(self.step + move, LOWEST_STEP), MAX_HANDICAP)
        return self.model_copy(update={"bouts": (*self.bouts, played)[-ROUNDS_KEPT:], "step": step})
