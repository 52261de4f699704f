"""The 22 types of emotion in the OCC model, and what elicits each.

They come in eleven pairs of opposites. An agent reacts to the consequences of *events* (for itself, in
prospect, or for others), to the *actions* of agents (its own or another's), and to *objects*.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

SELF = "self"  # as the one who acted

PAIRS = (
    ("joy", "distress"),
    ("hope", "fear"),
    ("satisfaction", "disappointment"),
    ("relief", "fears_confirmed"),
    ("happy_for", "resentment"),
    ("gloating", "pity"),
    ("pride", "shame"),
    ("admiration", "reproach"),
    ("gratification", "remorse"),
    ("gratitude", "anger"),
    ("liking", "disliking"),
)
PLEASANT = frozenset(pleasant for pleasant, _ in PAIRS)
OPPOSITES = {one: other for pair in PAIRS for one, other in (pair, pair[::-1])}
COMPOUNDS = {  # and the two parts of each
    "gratification": ("pride", "joy"),
    "remorse": ("shame", "distress"),
    "gratitude": ("admiration", "joy"),
    "anger": ("reproach", "distress"),
}


@dataclass(frozen=True)
class Appraisal:
    """What an event means to an agent. In every number, above 0 is good and below 0 is bad."""

    desirability: float = 0.0  # of what has happened, for its own goals
    prospect: float = 0.0  # the desirability of what may happen, times its likelihood
    confirmed: Mapping[str, float] = field(default_factory=dict)  # earlier prospects that came true
    disconfirmed: Mapping[str, float] = field(default_factory=dict)  # and those that now cannot
    fortunes: Mapping[str, float] = field(
        default_factory=dict
    )  # its desirability for others, times its likelihood
    by: str = ""  # whose action it was
    praiseworthiness: float = 0.0  # of that action, by its norms
    met: str = ""  # someone or something that it has come upon
    attitudes: Mapping[str, float] = field(default_factory=dict)  # how it likes each of those concerned
    reached: Mapping[str, float] = field(default_factory=dict)  # the effect on each goal on the way


@dataclass(frozen=True)
class Potential:
    """How strongly an event calls for a type of emotion, and towards whom."""

    strength: float
    target: str


def elicit(appraisal: Appraisal) -> dict[str, Potential]:
    """The types that an appraisal calls for. Where one is called for twice, the stronger call counts."""
    elicited: dict[str, Potential] = {}

    def react(value: float, if_good: str, if_bad: str, target: str = appraisal.by) -> None:
        kind = if_good if value > 0 else if_bad
        if abs(value) > (elicited[kind].strength if kind in elicited else 0):
            elicited[kind] = Potential(abs(value), target)

    # Consequences for itself: actual, in prospect, and once a prospect is settled.
    react(appraisal.desirability, "joy", "distress")
    react(appraisal.prospect, "hope", "fear")
    for prospect in appraisal.confirmed.values():
        react(prospect, "satisfaction", "fears_confirmed")
    for prospect in appraisal.disconfirmed.values():
        react(prospect, "disappointment", "relief")

    # Consequences for others, which it takes according to whether it likes them.
    for other, fortune in appraisal.fortunes.items():
        liking = appraisal.attitudes[other]
        if liking > 0:
            react(fortune * liking, "happy_for", "pity", other)
        else:
            react(fortune * -liking, "resentment", "gloating", other)

    # Actions, and the compounds: an action whose consequence for itself points the same way.
    praise, both = appraisal.praiseworthiness, appraisal.praiseworthiness * appraisal.desirability
    compound = math.copysign(math.sqrt(max(both, 0.0)), praise)
    if appraisal.by == SELF:
        react(praise, "pride", "shame")
        react(compound, "gratification", "remorse")
    else:
        react(praise, "admiration", "reproach")
        react(compound, "gratitude", "anger")

    if appraisal.met:
        react(appraisal.attitudes[appraisal.met], "liking", "disliking", appraisal.met)
    return elicited
