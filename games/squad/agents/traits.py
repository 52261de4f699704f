"""The `traits` of a brain file say which seat the brain is meant for, and what temperament it has."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from ai.arrays import Json
from ai.emotion import EventGenerator, Temperament, vary
from ai.emotion.variation import refuse_unused_entries
from ai.schema import DefinitionError, Keyword, Keywords, Schema, inside, keyword, parse
from games.engine.brains.kinds.goals import shipped_brain
from games.squad.agents.senses import SENSES

NEUTRAL = "neutral"  # the state in which no emotion is active
ROLES = ("player", "ally", "enemy")
RANK_SENSES = {
    "survive": "survive_rank",
    "protect_team": "protect_rank",
    "eliminate_enemies": "eliminate_rank",
}

# Besides the senses, an event may watch these running counts of the soldier and of its partner.
OWN_COUNTS = {name: name for name in ("pickups", "calls", "revivals", "friendly_hits", "revive_ticks")}
OWN_COUNTS |= {"calls_answered": "pleas_answered", "calls_ignored": "pleas_ignored", "overdue": "overdue"}
OWN_COUNTS |= {name: name for name in ("stray_hits", "aimed_hits", "kits_received")}
PARTNER_COUNTS = {
    "partner_hits": "hits",
    "partner_kills": "kills",
    "partner_kills_nearby": "kills_near_partner",
    "partner_revivals": "revivals",
    "partner_friendly_hits": "friendly_hits",
}
FACTS = (*(sense.name for sense in SENSES), *OWN_COUNTS, *PARTNER_COUNTS)


class Effects(Schema):
    """What an active emotion does to a soldier. Each is a field of its record."""

    sight_factor: float = Field(1.0, ge=0, le=10)
    speed_factor: float = Field(1.0, ge=0, le=3)
    regain: float = Field(0.0, ge=0, le=1000)  # energy a second
    weak_below: float | None = Field(None, ge=0, le=100)  # in place of the rules' own
    keeps_away: float = Field(0.0, ge=0, le=200)  # metres from its partner
    silent: float = Field(0.0, ge=0, le=1)  # 1: it will not call for help


class Inheritance(Schema):
    like: Keyword | None = Field(None, description="The built-in ally whose temperament this one changes.")
    without: Keywords = Field((), description="Events, emotions or other entries of that one to leave out.")


class Personality(Temperament, Inheritance):
    """A temperament that fits this game. Once read, it is written out in full and is `like` no other."""

    @model_validator(mode="before")
    @classmethod
    def _inherit(cls, written: Any) -> Any:
        return _in_full(written) if isinstance(written, dict) else written

    @model_validator(mode="after")
    def _fits_the_game(self) -> "Personality":
        if set(self.order) != set(RANK_SENSES):
            raise DefinitionError("the top goals must be {names}", ("order",), names=", ".join(RANK_SENSES))
        if NEUTRAL in self.emotions:
            raise DefinitionError("an emotion cannot be called {name!r}", ("emotions", NEUTRAL), name=NEUTRAL)
        EventGenerator(self, FACTS)
        for name, emotion in self.emotions.items():
            with inside("emotions", name, "effects"):
                parse(Effects, emotion.effects)
        return self


class Traits(Schema):
    role: Annotated[Literal["player", "ally", "enemy"], BeforeValidator(keyword)] | None = None
    temperament: Personality | None = None


def _in_full(written: Json) -> Json:
    own = {keyword(key): value for key, value in written.items()}
    inheritance = parse(Inheritance, {key: own.pop(key) for key in Inheritance.model_fields if key in own})
    model: Json = {}
    if like := inheritance.like:
        model = shipped_brain("squad", like).body.get("traits", {}).get("temperament")
        if not model:
            raise DefinitionError("{like!r} has no temperament; try `like: emotional`", ("like",), like=like)
        model = _in_full(model)
    full = vary(model, own, inheritance.without)
    refuse_unused_entries(model, full)
    return full
