"""The keys of a searching brain's file."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from ai.arrays import Json
from ai.messages import N_
from ai.schema import LintWarning, Schema, keyword
from ai.search.beam import beam_search
from ai.search.mcts import monte_carlo_tree_search
from ai.search.plan import Plan, SearchGenerator
from ai.search.state import AnyState, Budget


class Search(Schema):
    method: Annotated[Literal["beam", "mcts"], BeforeValidator(keyword)] = Field(
        default="beam", description="A beam over turn plans, or Monte Carlo tree search."
    )
    budget: int = Field(
        default=4000, ge=1, le=100_000, description="The most moves that it simulates in one turn."
    )
    breadth: int = Field(default=24, ge=1, le=200, description="How many moves it tries in each position.")
    exploration: float = Field(
        default=1.0, ge=0, le=100, description="For mcts: how much it favours the little tried."
    )

    def ignored_keys(self) -> Iterator[LintWarning]:
        if self.method != "mcts" and self.exploration != Search().exploration:
            yield LintWarning(N_("it goes with `method: mcts`"), ("exploration",))

    def think(self, start: AnyState, budget: Budget) -> SearchGenerator[Plan[AnyState]]:
        if self.method == "mcts":
            return monte_carlo_tree_search(start, budget, self.breadth, self.exploration)
        return beam_search(start, budget, self.breadth)

    def outline(self) -> Json:
        return {"method": self.method, "budget": self.budget}
