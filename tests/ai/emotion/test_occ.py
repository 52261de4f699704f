"""Each of the 22 types: what elicits it, how strongly, and the near misses that do not."""

import itertools

import pytest

from ai.emotion import OPPOSITES, AffectiveModule, Event, Temperament

VILLAGER = Temperament.read("""
goals: {prosper: {}}
norms: {be_fair: 1}
attitudes: {friend: 0.5, rival: -0.5, stranger: 0}
events:
  gain: {goals: {prosper: 0.4}}
  loss: {goals: {prosper: -0.4}}
  may_gain: {goals: {prosper: 0.8}, likelihood: 0.25}
  may_lose: {goals: {prosper: -0.8}, likelihood: 0.25}
  it_happens: {confirms: [may_gain, may_lose]}
  it_does_not: {disconfirms: [may_gain, may_lose]}
  their_gain: {others: {someone: 0.6}}
  their_loss: {others: {someone: -0.6}}
  fair: {by: someone, norms: {be_fair: 0.9}}
  unfair: {by: someone, norms: {be_fair: -0.9}}
  fair_gain: {by: someone, norms: {be_fair: 0.9}, goals: {prosper: 0.4}}
  fair_loss: {by: someone, norms: {be_fair: 0.9}, goals: {prosper: -0.4}}
  unfair_gain: {by: someone, norms: {be_fair: -0.9}, goals: {prosper: 0.4}}
  unfair_loss: {by: someone, norms: {be_fair: -0.9}, goals: {prosper: -0.4}}
  meets: {meets: someone}
""")

# type: (what elicits it, its intensity, what does not). A story is events in turn, each `name` or `name:who`.
CASES = {
    "joy": ("gain", 0.4, ["loss", "may_gain", "their_gain:friend"]),
    "distress": ("loss", 0.4, ["gain", "may_lose", "their_loss:friend"]),
    "hope": ("may_gain", 0.2, ["gain", "may_lose", "may_gain it_happens", "may_gain it_does_not"]),
    "fear": ("may_lose", 0.2, ["loss", "may_gain", "may_lose it_happens", "may_lose it_does_not"]),
    "satisfaction": (
        "may_gain it_happens",
        0.2,
        ["it_happens", "may_gain it_does_not", "may_lose it_happens"],
    ),
    "fears_confirmed": ("may_lose it_happens", 0.2, ["loss", "may_lose it_does_not", "may_gain it_happens"]),
    "relief": ("may_lose it_does_not", 0.2, ["it_does_not", "may_lose it_happens it_does_not"]),
    "disappointment": ("may_gain it_does_not", 0.2, ["loss", "may_gain it_happens", "may_lose it_does_not"]),
    "happy_for": ("their_gain:friend", 0.3, ["their_gain:rival", "their_gain:stranger", "their_loss:friend"]),
    "pity": ("their_loss:friend", 0.3, ["their_loss:rival", "their_loss:stranger", "their_gain:friend"]),
    "resentment": ("their_gain:rival", 0.3, ["their_gain:friend", "their_gain:stranger", "their_loss:rival"]),
    "gloating": ("their_loss:rival", 0.3, ["their_loss:friend", "their_loss:stranger", "their_gain:rival"]),
    "pride": ("fair:self", 0.9, ["fair:friend", "unfair:self", "gain"]),
    "shame": ("unfair:self", 0.9, ["unfair:friend", "fair:self", "loss"]),
    "admiration": ("fair:rival", 0.9, ["fair:self", "unfair:friend", "gain"]),
    "reproach": ("unfair:friend", 0.9, ["unfair:self", "fair:rival", "loss"]),
    "gratitude": (
        "fair_gain:friend",
        0.6,
        ["fair:friend", "fair_loss:friend", "fair_gain:self", "fair:friend gain"],
    ),
    "anger": ("unfair_loss:rival", 0.6, ["unfair:rival", "unfair_gain:rival", "unfair_loss:self", "loss"]),
    "gratification": ("fair_gain:self", 0.6, ["fair:self", "fair_loss:self", "fair_gain:friend"]),
    "remorse": ("unfair_loss:self", 0.6, ["unfair:self", "unfair_gain:self", "unfair_loss:rival"]),
    "liking": ("meets:friend", 0.5, ["meets:rival", "meets:stranger", "fair:friend"]),
    "disliking": ("meets:rival", 0.5, ["meets:friend", "meets:stranger", "unfair:rival"]),
}


def emotions_after(story):
    villager = AffectiveModule(VILLAGER)
    for word in story.split():
        name, _, who = word.partition(":")
        villager.feel(Event(name, who=who))
    return villager.emotions()


def test_a_temperament_that_lists_no_emotions_has_all_22():
    assert set(VILLAGER.emotions) == set(OPPOSITES) == set(CASES) and len(CASES) == 22


@pytest.mark.parametrize("kind", CASES)
def test_what_elicits_it(kind):
    story, intensity, _ = CASES[kind]
    emotion = emotions_after(story)[kind]
    assert (emotion.intensity, emotion.target) == (pytest.approx(intensity), story.partition(":")[2])


@pytest.mark.parametrize("kind", CASES)
def test_what_does_not(kind):
    assert [story for story in CASES[kind][2] if emotions_after(story)[kind].intensity] == []


def test_a_compound_comes_with_its_parts_and_nothing_else():
    felt = {name for name, emotion in emotions_after("unfair_loss:rival").items() if emotion.intensity}
    assert felt == {"anger", "reproach", "distress"}


def test_the_longer_it_has_feared_the_greater_the_relief():
    assert emotions_after("may_lose may_lose may_lose it_does_not")["relief"].intensity == pytest.approx(0.6)


def test_a_type_may_be_spelt_as_in_the_book():
    emotions = Temperament.read("emotions: {Happy-For: , dread: {type: fears-confirmed}}").emotions
    assert [emotion.type for emotion in emotions.values()] == ["happy_for", "fears_confirmed"]


def test_someone_may_be_named_in_any_case_or_not_at_all():
    assert emotions_after("their_loss:Friend their_loss")["pity"].intensity == pytest.approx(0.3)


def test_an_unlikely_fortune_counts_for_as_much_as_it_is_likely():
    agent = AffectiveModule(
        Temperament.read(
            "{attitudes: {friend: 0.9}, events: {ticket: {others: {friend: 1}, likelihood: 0.01}}}"
        )
    )
    agent.feel("ticket")
    assert (agent.emotions()["happy_for"].intensity, agent.active()) == (pytest.approx(0.009), None)


def after_deed(by, norm, goal):
    written = {"goals": {"prosper": {}, "live": {}}, "norms": {"be_fair": 1}}
    deed = {"by": by, "norms": {"be_fair": norm}, "goals": {"prosper": goal}}
    threat = {"goals": {"live": -1}, "likelihood": 0.8}
    agent = AffectiveModule(Temperament.read(written | {"events": {"deed": deed, "threat": threat}}))
    agent.feel("deed")
    return agent


@pytest.mark.parametrize(
    ("by", "sign", "compound"),
    [
        ("self", 1, "gratification"),
        ("self", -1, "remorse"),
        ("rival", 1, "gratitude"),
        ("rival", -1, "anger"),
    ],
)
@pytest.mark.parametrize(("norm", "goal"), [(0.4, 0.4), (1, 0.1), (0.1, 1), (1, 1)])
def test_a_compound_is_active_in_place_of_its_parts(by, sign, compound, norm, goal):
    assert after_deed(by, sign * norm, sign * goal).active().name == compound


def test_anger_cools_to_its_stronger_part():
    agent, felt = after_deed("rival", -0.9, -0.2), []
    while active := agent.active():
        felt.append(active.name)
        agent.advance(0.5)
    assert [name for name, _ in itertools.groupby(felt)] == ["anger", "reproach"]


def test_a_compound_gives_way_to_what_is_stronger_than_its_parts():
    for norm, active in ((-0.9, "anger"), (-0.5, "fear")):
        agent = after_deed("rival", norm, -0.4)
        agent.feel("threat")
        assert agent.active().name == active
