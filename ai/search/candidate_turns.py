"""Alpha-beta for a game in which a turn is a long series of moves.

One turn has too many plans to list, so a search over single moves would never reach the rival's reply.
Instead each player gets a few *candidate turns*, and each of those is one edge of the game tree. A candidate
is the plan that a beam search makes under one judgement of positions, such as a bold one or a cautious one.
It is planned only when alpha-beta asks for it, so every pruned edge saves a whole beam search.
"""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeAlias, TypeVar

from ai.search.alpha_beta import AlphaBeta, OutOfBudget
from ai.search.beam import beam_search
from ai.search.plan import Plan, SearchGenerator, conclude
from ai.search.state import Budget, State

Judgement: TypeAlias = Mapping[str, float]  # some weights of the evaluation function, by name

OWN_SHARE = 0.5  # of the budget, for the turns that it may really play. Later turns are planned greedily.
LATER_BREADTH = 8  # the most moves that are tried in each position of a later turn


class AlternatingState(State, Protocol):
    """A `State` that can go on into the other players' turns."""

    @property
    def seat(self) -> int:
        """The player whose turn it is, and for whom `value` speaks."""

    def next_turn(self) -> Self | None:
        """Returns a copy in which this turn has ended and the next has begun, or None if the game is over."""

    def value_for(self, seat: int) -> float:
        """Says how good it would be for any player if the turn ended here."""

    def judged_by(self, judgement: Judgement) -> Self:
        """Returns a copy whose `value` uses these weights in place of its own."""


AnyAlternating = TypeVar("AnyAlternating", bound=AlternatingState)


@dataclass(slots=True)
class Turn(Generic[AnyAlternating]):
    """A `GameState` between two turns. Its moves are the names of the candidates."""

    search: "CandidateSearch[AnyAlternating]"
    ended: AnyAlternating  # the position at the end of the last turn
    begun: AnyAlternating | None  # and at the start of this one
    is_first: bool = False

    @property
    def seat(self) -> int:
        return (self.begun or self.ended).seat

    def clone(self) -> Self:
        return replace(self)

    def legal(self) -> list[str]:
        return list(self.search.candidates) if self.begun else []

    def apply(self, move: str) -> None:
        turn = conclude(self.search.successor(self, move))
        self.ended, self.begun, self.is_first = turn.ended, turn.begun, False

    def key(self) -> Hashable:
        return self.ended.seat, self.ended.key(), self.is_first


class CandidateSearch(Generic[AnyAlternating]):
    def __init__(
        self, start: AnyAlternating, candidates: Mapping[str, Judgement], budget: Budget, breadth: int
    ) -> None:
        self.candidates, self.budget, self.breadth = candidates, budget, breadth
        self.root = Turn(self, start, start, is_first=True)
        self._plans: dict[str, Plan[AnyAlternating]] = {}  # for the root's turn
        # Each deeper search starts again from the root, but it need not plan the same turns again.
        self._successors: dict[tuple[Hashable, str], Turn[AnyAlternating]] = {}

    def best_plan(self, depth: int) -> SearchGenerator[Plan[AnyAlternating]]:
        """`depth` counts turns, the player's own included."""
        search = AlphaBeta(self.root, lambda turn: turn.ended.value_for(self.root.seat), self.successor)
        tree = yield from search.deepen(depth)
        return replace(self._plans[tree.move], tree=tree)

    def successor(self, turn: Turn[AnyAlternating], name: str) -> SearchGenerator[Turn[AnyAlternating]]:
        edge = (turn.key(), name)
        if edge not in self._successors:
            assert turn.begun is not None
            start, end = turn.begun.judged_by(self.candidates[name]), turn.begun.clone()
            if turn.is_first:
                plan = self._plans[name] = yield from self._own_plan(start)
            else:
                plan = yield from beam_search(start, self.budget, min(self.breadth, LATER_BREADTH), width=1)
                if self.budget.left <= 0:  # so the plan may be unfinished
                    raise OutOfBudget
            for step in plan.steps:  # `plan.end` would keep the candidate's judgement
                end.apply(step.chosen.move)
            self._successors[edge] = Turn(self, end, end.next_turn())
        yield
        return self._successors[edge]

    def _own_plan(self, start: AnyAlternating) -> SearchGenerator[Plan[AnyAlternating]]:
        share = Budget(int(self.budget.moves * OWN_SHARE) // len(self.candidates))
        plan = yield from beam_search(start, share, self.breadth)
        self.budget.spent += share.spent
        return plan
