"""A hexwar brain of the kind `search`."""

import numpy as np
from pydantic import Field, model_validator

from ai.arrays import Array, Ints
from ai.messages import N_
from ai.schema import DefinitionError, Keyword, Location, unknown
from ai.search import Search
from ai.search.candidate_turns import Judgement
from games.hexwar.records import copy_of
from games.hexwar.rules import EvaluationWeights, Rules, Weight
from games.hexwar.search.state import TurnState


class HexSearch(Search):
    judgement: dict[Keyword, Weight] = Field(
        default_factory=dict, description="Weights of its own, in place of those in the rules."
    )

    @model_validator(mode="after")
    def _check_weights(self) -> "HexSearch":
        tables: dict[Location, Judgement] = {("judgement",): self.judgement}
        tables |= {("candidates", name): weights for name, weights in self.candidates.items()}
        for at, weights in tables.items():
            for name in weights:
                if name not in EvaluationWeights.model_fields:
                    problem = unknown(N_("weight"), name, EvaluationWeights.model_fields)
                    raise DefinitionError(problem, (*at, name))
        return self

    def start_state(self, hexes: Array, neighbours: Ints, rules: Rules, seat: int) -> TurnState:
        weights = np.array(list((rules.judgement.model_dump() | self.judgement).values()))
        return TurnState(copy_of(hexes), neighbours, rules.record(), seat, weights)
