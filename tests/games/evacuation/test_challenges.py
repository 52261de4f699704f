from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from games.engine.storage.user_data import Storage
from games.evacuation import challenges
from games.evacuation.challenges import CHALLENGES, ChallengeProgress
from games.evacuation.frame_stats import FrameStats
from games.evacuation.view.end_screen import verdict

DRILL = FrameStats(100, 0, 0, 0, 0, 0, 70.0, 50.0, np.linspace(5, 30, 100), (70, 30), 2.0, 0, 0.0)


@pytest.mark.parametrize(
    ("changes", "titles"),
    [
        ({}, []),
        ({"flames": 1}, ["The real thing"]),
        ({"flames": 150}, ["The real thing", "Inferno"]),
        ({"crates": 8}, ["Moving day"]),
        ({"by_exit": (0, 100)}, ["One way out"]),
        ({"by_exit": (100,)}, []),
        ({"by_exit": (45, 55)}, ["Fair shares"]),
        ({"by_exit": (44, 56)}, []),
        ({"deadline": 35}, ["Close call"]),
        ({"peak_density": 5}, ["Sardines"]),
        ({"people": 1000}, ["Full house"]),
    ],
)
def test_each_challenge_asks_for_what_it_says(changes, titles):
    assert [each.title for each in CHALLENGES if each.met(replace(DRILL, **changes))] == [
        "Fire drill",
        *titles,
    ]


@pytest.mark.parametrize(
    ("changes", "withheld"),
    [
        ({}, []),
        ({"by_exit": (1000,)}, ["One way out", "Fair shares"]),
        ({"deadline": None}, ["Close call"]),
        ({"people": 999}, ["Full house"]),
    ],
)
def test_a_challenge_that_the_map_rules_out_is_not_offered(changes, withheld):
    offered = ChallengeProgress().open_in(replace(DRILL, **{"people": 1000} | changes))
    assert [each.title for each in CHALLENGES if each not in offered] == withheld


def test_the_clock_stops_with_the_last_person_and_the_verdict_follows_it():
    assert (DRILL.seconds, replace(DRILL, inside=1).seconds) == (30, 70)
    runs = (DRILL, replace(DRILL, deadline=29), replace(DRILL, people=103, overcome=3))
    assert [*map(verdict, runs)] == ["Everyone is out", "All out, but late", "3 did not get out"]


def test_only_a_success_is_recorded_and_only_a_better_time_replaces_the_best(monkeypatch):
    class Recording(list):
        setup = SimpleNamespace(
            map=SimpleNamespace(name="office", body=None), entrants=("nearest",), preset=""
        )

    monkeypatch.setattr(challenges, "plan_of", lambda body: SimpleNamespace(drawing=DRILL))
    monkeypatch.setattr(FrameStats, "of", lambda frame, deadline: frame["run"])
    profile = Storage().profile()

    def finish(seconds, **changes):
        run = replace(DRILL, leaving_times=np.linspace(5, seconds, 100), **changes)
        frames = [{"run": run, "out_at": np.zeros(1)}] * 2
        afterwards = frames[0] | {"run": replace(run, crates=8)}
        return challenges.record_result(profile, Recording([*frames, afterwards]))

    finish(51, flames=9)
    assert ChallengeProgress.of(profile) == ChallengeProgress()
    assert finish(30) == ["Challenge met: Fire drill.", "Next, “The real thing”. Start a fire."]
    assert finish(33)[0] == "Your best here is 30.0 s."
    assert finish(28.5, flames=9)[0] == "A new best here, by 1.5 s."
    assert ChallengeProgress.of(profile) == ChallengeProgress(
        ("Fire drill", "The real thing"), (("office, nearest", 28.5),)
    )
