"""The `traits` of a brain file: which seat it is meant for, and the temperament that it brings there."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from ai.emotion import EventGenerator, Temperament
from ai.schema import DefinitionError, Schema, inside, keyword, parse
from games.squad.senses import SENSES

NEUTRAL = "neutral"  # the state in which no emotion is active
ROLES = ("player", "ally", "enemy")
RANK_SENSES = {
    "survive": "survive_rank",
    "protect_team": "protect_rank",
    "eliminate_enemies": "eliminate_rank",
}

# Running counts that events may watch besides the senses: a soldier's own, and its partner's.
OWN_COUNTS = {name: name for name in ("pickups", "calls", "revivals", "friendly_hits", "revive_ticks")}
PARTNER_COUNTS = {"partner_kills": "kills", "partner_kills_nearby": "kills_near_partner"}
FACTS = (*(sense.name for sense in SENSES), *OWN_COUNTS, *PARTNER_COUNTS)


class Effects(Schema):
    """What an active emotion does to a soldier. Each is a field of its record."""

    sight_factor: float = Field(1.0, ge=0, le=10)
    speed_factor: float = Field(1.0, ge=0, le=3)
    regain: float = Field(0.0, ge=0, le=1000)  # energy a second
    weak_below: float | None = Field(None, ge=0, le=100)  # in place of the rules' own
    keeps_away: float = Field(0.0, ge=0, le=200)  # metres from its partner
    silent: float = Field(0.0, ge=0, le=1)  # 1: it will not call for help


class Traits(Schema):
    role: Annotated[Literal["player", "ally", "enemy"], BeforeValidator(keyword)] | None = None
    temperament: Temperament | None = None

    @model_validator(mode="after")
    def _fits_the_game(self) -> "Traits":
        if self.temperament:
            with inside("temperament"):
                if set(self.temperament.order) != set(RANK_SENSES):
                    raise DefinitionError(f"the top goals must be {', '.join(RANK_SENSES)}", ("order",))
                if NEUTRAL in self.temperament.emotions:
                    raise DefinitionError(f"an emotion cannot be called {NEUTRAL!r}", ("emotions", NEUTRAL))
                EventGenerator(self.temperament, FACTS)
                for name, emotion in self.temperament.emotions.items():
                    with inside("emotions", name, "effects"):
                        parse(Effects, emotion.effects)
        return self
