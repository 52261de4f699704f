"""The keys of data/tanks/campaign.yaml."""

import functools
from typing import Annotated, Literal

from pydantic import Field

from ai.schema import Keyword, Schema
from games.engine.files import folders
from games.engine.files.documents import load_document

CAMPAIGN = "campaign"

Byte = Annotated[int, Field(ge=0, le=255)]


class Look(Schema):
    paint: tuple[Byte, Byte, Byte]
    eyes: Literal["shut", "wide", "angry", "sly"]
    hat: Literal[
        "nightcap", "target", "bonnet", "lamp", "bulb", "lily", "fuse", "fin",
        "wizard", "top_hat", "hood", "helmet", "propeller", "feathers", "crown",
    ]  # fmt: skip


class MissionDefinition(Schema):
    rivals: tuple[Keyword, ...] = Field(min_length=1, description="Brains in brains/rivals/.")
    rules: Keyword = Field(description="A preset in presets/missions/.")
    look: Look
    idea: str = Field(description="What it teaches, in a few words.")
    says: str = Field(description="The rival's line of introduction.")
    about: str = Field(description="Where to look for the habit.")
    hint: str = Field(description="How to use the habit.")
    moral: str = Field(description="How the rival could be mended.")
    rings: tuple[float, ...] = Field(default=(), description="Distances that are drawn round the rival.")
    medals: dict[Literal["damage_taken", "seconds", "shots"], int] = Field(
        description="The most of each, over all the rounds, that earns a medal."
    )


class CampaignDefinition(Schema):
    missions: dict[Keyword, MissionDefinition] = Field(
        min_length=1, description="In order. Each name is also that of a map and of an answer."
    )


@functools.cache
def load_missions() -> dict[str, MissionDefinition]:
    document = load_document(folders.DATA / "tanks" / "campaign.yaml")
    document.expect(CAMPAIGN, "tanks")
    return document.parse(CampaignDefinition).missions
