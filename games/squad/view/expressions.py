"""How each of the 22 types of emotion shows. Types that look alike share a face, a posture and a sound."""

import functools
from typing import NamedTuple

from games.engine.frame import Frame
from games.squad.calls import WAITING
from games.squad.expedition.land import DONE
from games.squad.rules import FRIENDS
from games.squad.run.records import WON
from games.ui.graphics import theme
from games.ui.graphics.theme import Colour
from games.ui.inspector.emotions.colours import colour_of

TYPES = {
    "joy": ("joy", "happy_for", "satisfaction"),
    "hope": ("hope",),
    "relief": ("relief",),
    "pride": ("pride", "gratification", "gloating"),
    "fondness": ("admiration", "gratitude", "liking"),
    "contempt": ("reproach", "resentment", "disliking"),
    "anger": ("anger",),
    "fear": ("fear", "fears_confirmed"),
    "sorrow": ("distress", "pity", "disappointment"),
    "shame": ("shame", "remorse"),
}
GRUDGES = ("contempt", "anger")
SMILES = ("joy", "relief", "pride", "fondness")
WRONGED_SECONDS = 2.6  # for which an offence wipes off a smile
BADLY_HURT = 35  # per cent of energy


class Expression(NamedTuple):
    name: str  # of its face, its emblem, its sound, and its clip in data/animation/moves.yaml
    colour: Colour


NEUTRAL = Expression("", theme.MUTED)
DOWN = Expression("down", (170, 190, 200))


@functools.cache
def expression_of(occ_type: str) -> Expression:
    names = (name for name, types in TYPES.items() if occ_type in types)
    return next((Expression(name, colour_of(occ_type)) for name in names), NEUTRAL)


def feeling_of(frame: Frame, agent: int) -> tuple[str, Expression]:
    """Returns the name of the active emotion, or "" if there is none, and its expression."""
    for emotion in frame.thoughts[agent].get("emotions", ()):
        if emotion["active"]:
            return emotion["name"], expression_of(emotion["type"])
    return "", NEUTRAL


def is_cheering(frame: Frame, agent: int) -> bool:
    """At the end of an expedition or a run friends cheer unasked, unless they bear a grudge."""
    won = agent in FRIENDS and (frame.arrays.get("objective") == DONE or frame.arrays.get("stage") == WON)
    return bool(frame["cheer_ticks"][agent] or (won and feeling_of(frame, agent)[1].name not in GRUDGES))


def face_of(frame: Frame, agent: int) -> Expression:
    if not frame["energy"][agent]:
        return DOWN
    if is_cheering(frame, agent):
        return expression_of("joy")
    felt = feeling_of(frame, agent)[1]
    if felt.name in SMILES and _was_wronged(frame, agent):
        return expression_of("anger")
    is_calling = "plea" in frame.arrays and frame["plea"][agent] == WAITING
    # Its feeling goes on, but nobody laughs while they are badly hurt or calling for help.
    in_trouble = is_calling or frame["energy"][agent] < BADLY_HURT
    return expression_of("fear") if in_trouble and felt.name in SMILES else felt


def _was_wronged(frame: Frame, agent: int) -> bool:
    """Says whether someone has just broken one of its norms, for example by shooting it."""
    affect = frame.thoughts[agent].get("affect")
    return affect is not None and any(
        affect["time"] - event["time"] < WRONGED_SECONDS and min(event["norms"].values(), default=0) < 0
        for event in affect["events"]
    )
