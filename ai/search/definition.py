"""The keys of a searching brain's file."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, cast

from pydantic import BeforeValidator, Field

from ai.arrays import Json
from ai.messages import N_
from ai.schema import Keyword, LintWarning, NamedEntries, Schema, keyword
from ai.search.beam import beam_search
from ai.search.candidate_turns import CandidateSearch
from ai.search.mcts import monte_carlo_tree_search
from ai.search.plan import Plan, SearchGenerator
from ai.search.state import AnyState, Budget

MAX_CANDIDATES = 12


class Search(Schema):
    method: Annotated[Literal["beam", "mcts", "alphabeta"], BeforeValidator(keyword)] = Field(
        default="beam", description="A beam over turn plans, Monte Carlo tree search, or alpha-beta."
    )
    budget: int = Field(
        default=4000, ge=1, le=100_000, description="The most moves that it simulates in one turn."
    )
    breadth: int = Field(default=24, ge=1, le=200, description="How many moves it tries in each position.")
    exploration: float = Field(
        default=1.0, ge=0, le=100, description="For mcts: how much it favours the little tried."
    )
    depth: int = Field(
        default=3, ge=1, le=8, description="For alphabeta: the most turns that it looks ahead."
    )
    candidates: NamedEntries[dict[Keyword, Annotated[float, Field(ge=-1000, le=1000)]]] = Field(
        default={"usual": {}},
        min_length=1,
        max_length=MAX_CANDIDATES,
        description="For alphabeta: each has a name, and the weights by which it plans a turn.",
    )

    def ignored_keys(self) -> Iterator[LintWarning]:
        default = Search()
        if self.method != "mcts" and self.exploration != default.exploration:
            yield LintWarning(N_("it goes with `method: mcts`"), ("exploration",))
        for key in ("depth", "candidates"):
            if self.method != "alphabeta" and getattr(self, key) != getattr(default, key):
                yield LintWarning(N_("it goes with `method: alphabeta`"), (key,))

    def lint(self) -> list[LintWarning]:
        if self.method == "alphabeta" and len(self.candidates) == 1:
            return [
                LintWarning(
                    N_("it has nothing to choose from; give it two or more `candidates`"), ("method",)
                )
            ]
        return []

    def think(self, start: AnyState, budget: Budget) -> SearchGenerator[Plan[AnyState]]:
        if self.method == "mcts":
            return monte_carlo_tree_search(start, budget, self.breadth, self.exploration)
        if self.method == "alphabeta":
            search = CandidateSearch(cast(Any, start), self.candidates, budget, self.breadth)
            return search.best_plan(self.depth)
        return beam_search(start, budget, self.breadth)

    def outline(self) -> Json:
        return {"method": self.method, "budget": self.budget}
