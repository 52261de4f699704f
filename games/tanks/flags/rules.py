"""The numbers of data/flags/rules.yaml: those of the duel, and some more."""

from pydantic import Field

from ai.arrays import Array
from games.engine.kernels.records import as_record
from games.tanks.rules import Rewards, Rules


class FlagRewards(Rewards):
    capture: float
    enemy_capture: float
    pickup: float
    recovery: float


class FlagRules(Rules):
    captures_to_win: int = Field(ge=1, le=99)
    needs_own_flag: bool
    base_radius: float = Field(ge=1, le=12)
    base_repair: float = Field(ge=0, le=10_000)
    flag_reach: float = Field(ge=1, le=12)
    flag_return: float = Field(ge=0.1, le=3600)
    carrier_speed: float = Field(ge=0.1, le=25)
    respawn: float = Field(ge=0.1, le=3600)
    rewards: FlagRewards

    def flag_record(self) -> Array:
        """The duel's numbers stay in a record of their own, so that its kernels need no second compilation."""
        return as_record(self.model_dump(exclude=set(Rules.model_fields)))
