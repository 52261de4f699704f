"""`kind: random`: a brain that draws its skills by chance."""

from pydantic import Field

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.messages import N_
from ai.random_brain import RandomFactory
from ai.schema import Schema, parse
from games.engine.brains.kind import BrainKind
from games.engine.game import Game


class RandomDefinition(Schema):
    hold: float = Field(0.0, ge=0, description="How long it keeps the skills that it drew.")


class RandomKind(BrainKind):
    name, title, schema = "random", N_("chance"), RandomDefinition
    batch_size_matters = False

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        return RandomFactory(vocabulary, parse(RandomDefinition, body).hold)
