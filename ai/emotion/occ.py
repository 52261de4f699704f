"""The OCC model of emotion (Ortony, Clore and Collins, 1988).

An emotion follows from an *appraisal*: a judgement of what something means to the agent. It judges

- *events* by its goals: is this desirable? A *prospect* is an event that may happen, but has not yet.
- *actions* by its norms, which are its standards of behaviour: is this praiseworthy?
- *objects* and people by its attitudes: does it like them?

Each of the 22 types of emotion is a good or a bad answer to one such question. For example, fear is an
undesirable prospect, and relief is what follows when that prospect can no longer happen. A *compound*
needs two answers: anger is someone's blameworthy action together with its undesirable result.
`elicit` holds these rules. `appraisal.py` works out the numbers, and `affect.py` lets emotions fade.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

SELF = "self"  # the value of `by` when the agent itself acted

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
COMPOUNDS = {  # each compound, with its two parts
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
    disconfirmed: Mapping[str, float] = field(default_factory=dict)  # those that now cannot
    fortunes: Mapping[str, float] = field(default_factory=dict)  # how good the event is for others
    by: str = ""  # whose action it was
    praiseworthiness: float = 0.0  # of that action, by its norms
    met: str = ""  # someone or something that it has come upon
    attitudes: Mapping[str, float] = field(default_factory=dict)  # the agent's liking for those involved
    reached: Mapping[str, float] = field(default_factory=dict)  # the effect on each goal, for display


@dataclass(frozen=True)
class Potential:
    """How strongly an event calls for a type of emotion, and towards whom."""

    strength: float
    target: str


def elicit(appraisal: Appraisal) -> dict[str, Potential]:
    """Returns the types of emotion that follow. If two rules give the same type, the stronger counts."""
    elicited: dict[str, Potential] = {}

    def react(value: float, if_good: str, if_bad: str, target: str = appraisal.by) -> None:
        kind = if_good if value > 0 else if_bad
        if abs(value) > (elicited[kind].strength if kind in elicited else 0):
            elicited[kind] = Potential(abs(value), target)

    # Events that concern the agent: actual ones, prospects, and prospects that have been settled.
    react(appraisal.desirability, "joy", "distress")
    react(appraisal.prospect, "hope", "fear")
    for prospect in appraisal.confirmed.values():
        react(prospect, "satisfaction", "fears_confirmed")
    for prospect in appraisal.disconfirmed.values():
        react(prospect, "disappointment", "relief")

    # Events that concern others. The agent feels the same as someone that it likes, and the opposite of
    # someone that it dislikes.
    for other, fortune in appraisal.fortunes.items():
        liking = appraisal.attitudes[other]
        if liking > 0:
            react(fortune * liking, "happy_for", "pity", other)
        else:
            react(fortune * -liking, "resentment", "gloating", other)

    # Actions. If an action and its result are both good or both bad, a compound is their geometric mean.
    praise, product = appraisal.praiseworthiness, appraisal.praiseworthiness * appraisal.desirability
    compound = math.copysign(math.sqrt(max(product, 0.0)), praise)
    if appraisal.by == SELF:
        react(praise, "pride", "shame")
        react(compound, "gratification", "remorse")
    else:
        react(praise, "admiration", "reproach")
        react(compound, "gratitude", "anger")

    if appraisal.met:
        react(appraisal.attitudes[appraisal.met], "liking", "disliking", appraisal.met)
    return elicited
