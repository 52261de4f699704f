"""The same treatment, given to each personality; and the files that people write for their own."""

import pytest

from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.squad.game import Squad


def wrong(s, times):
    """Counts as so many of the player's shots."""
    for _ in range(times):
        s.ally["aimed_hits"] += 1
        s.run(0.1, brains=False)


@pytest.mark.parametrize(("ally", "shots"), [("resentful", 1), ("emotional", 3), ("forgiving", 5)])
def test_the_shot_at_which_it_stops_protecting_the_player(scene, ally, shots):
    s = scene(ally)
    wrong(s, shots - 1)
    assert s.sense("protect_rank") > 0
    wrong(s, 1)
    assert s.sense("protect_rank") == 0


def test_the_forgiving_ally_is_over_it_first_and_the_resentful_one_last(scene):
    estranged, kept = {}, {}
    for ally in ("forgiving", "emotional", "resentful"):
        s = scene(ally)
        wrong(s, 5)
        s.player["energy"] = 0  # so that it is not blamed for idleness as well
        assert s.sense("protect_rank") == 0
        at_first = s.sense("desprecio")
        estranged[ally] = not s.run(20, lambda s=s: s.sense("protect_rank"), brains=False)
        kept[ally] = s.sense("desprecio") / at_first
    assert estranged == {"forgiving": False, "emotional": True, "resentful": True}
    assert kept["emotional"] < kept["resentful"]


@pytest.mark.parametrize(
    ("ally", "shots", "feeling"), [("forgiving", 2, "pity"), ("resentful", 4, "gloating")]
)
def test_what_it_feels_when_a_player_who_has_shot_it_falls(scene, ally, shots, feeling):
    s = scene(ally)
    wrong(s, shots)
    s.player["energy"] = 0
    s.run(0.2, brains=False)
    [emotion] = [each for each in s.world.thoughts(0, 1)["emotions"] if each["name"] == feeling]
    assert emotion["level"] > emotion["threshold"]


def test_the_pessimists_joy_is_over_sooner(scene):
    ends = []
    for ally in ("emotional", "pessimistic"):
        s = scene(ally)
        s.please_the_ally()
        assert s.feeling == "contento"
        assert s.run(50, lambda s=s: s.sense("eliminate_rank") != 1, brains=False)
        ends.append(s.match.tick / 60)
    assert ends[1] < ends[0] - 1


def test_the_pessimist_saw_it_coming(scene):
    s = scene("pessimistic")
    for energy in (40, 0):
        s.player["energy"] = energy
        s.run(0.3, brains=False)
    assert (s.feeling, s.world.thoughts(0, 1)["cause"]) == (
        "told_you_so",
        "one of you fell, as it said you would",
    )


@pytest.mark.parametrize(("ally", "flees"), [("timid", True), ("emotional", False)])
def test_the_timid_ally_runs_from_what_the_default_one_fights_and_is_then_relieved(scene, ally, flees):
    s = scene(ally)
    s.ally["facing"] = 1
    brute = s.bring("brute", s.ally["position"] + 7, energy=5000, damage=0, speed=0)
    s.run(2.5, brains=False)
    s.run(0.2)
    assert (s.feeling == "fear", s.goals == ["survive", "escape"]) == (flees, flees)
    brute["energy"] = 0
    assert s.run(4, lambda: s.feeling == "relief", brains=False) == flees


def personality(tmp_path, changes, like="emotional"):
    path = tmp_path / "mine.yaml"
    path.write_text(f"kind: goals\nlike: {like}\ntraits:\n  temperament:\n    like: {like}\n    {changes}\n")
    return str(path)


def test_a_new_norm_event_and_emotion_need_no_python(scene, tmp_path):
    changes = """norms: {be_modest: 1}
    events:
      boast: {when: partner_cheering, by: partner, norms: {be_modest: -0.6}, cause: you showed off}
    emotions:
      scorn: {type: reproach, threshold: 0.2, effects: {speed_factor: 0.5}}"""
    s = scene(personality(tmp_path, changes, like="timid"))
    s.run(0.3, brains=False, cheer=1)
    assert (s.feeling, s.ally["speed_factor"]) == ("scorn", 0.5)
    assert list(s.world.emotions[1].shares(0)) == ["contento", "desprecio", "fear", "relief", "scorn"]


def test_a_change_keeps_the_rest_of_its_entry_and_leaves_the_model_alone(tmp_path):
    def emotions(name):
        return load_brain(Squad(), name).traits["temperament"]["emotions"]

    before = emotions("emotional")
    mine = emotions(personality(tmp_path, "Emotions: {Contento: {Threshold: 0.9}}"))
    assert mine == before | {"contento": before["contento"] | {"threshold": 0.9}}
    assert emotions("emotional") == before


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("goals: {survive: {links: {stay_unhurt: necessary}}}", "cycle: .*stay_unhurt > survive"),
        (
            "events: {freindly_fire: {cause: ouch}}",
            "unknown event 'freindly_fire'; did you mean 'friendly_fire'",
        ),
        ("tallies: {hits: {events: shot, within: 5}}", "unknown event 'shot'"),
        ("events: {calm: {when: 'true', disconfirms: thret}}", "unknown event 'thret'"),
        ("events: {calm: {when: since_revivd > 3}}", "did you mean 'since_revived'"),
        ("without: enmyti", "did you mean 'enmity'"),
        ("emotions: {desprecio: {threshold: 1.5}}", "threshold of 'desprecio' .* not 1.5"),
        ("emotions: {desprecio: {threshold: -1}}", "threshold of 'desprecio' .* not -1"),
        ("emotions: {despercio: {threshold: 0.5}}", "unknown emotion 'despercio'; did you mean 'desprecio'"),
        ("norms: {partners_help: 0.5}", "did you mean 'partners_help_each_other'"),
        ("emotions: {contento: {effects: {sped_factor: 2}}}", "did you mean 'speed_factor'"),
        ("events: [a, b]", "events must be keys with values"),
    ],
)
def test_a_mistake_is_refused_by_name_and_line(tmp_path, changes, message):
    with pytest.raises(InputError, match=f"mine.yaml:6: .*{message}"):
        load_brain(Squad(), personality(tmp_path, changes))


def test_it_cannot_be_like_an_ally_without_feelings(tmp_path):
    with pytest.raises(InputError, match=r"mine.yaml:5: 'stoic' has no temperament"):
        load_brain(Squad(), personality(tmp_path, "", like="stoic"))
