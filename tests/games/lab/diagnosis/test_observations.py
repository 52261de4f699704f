"""What a diagnosis sees by watching, checked against replays and the game's own stats."""

from pathlib import Path

import numpy as np
import pytest

from games.app.catalogue import load_game
from games.app.screens.live.play import open_watch
from games.engine.brains.kind import Part
from games.engine.brains.loading import load_brain
from games.engine.brains.registry import kind_of
from games.engine.replay import Replay
from games.engine.replay.bookmarks import Bookmark, read_bookmark, with_bookmark
from games.lab.diagnosis import diagnose
from games.lab.diagnosis.contrasts import differing
from games.lab.diagnosis.trials import list_trials
from games.lab.experiment import Options, open_experiment

TANKS = load_game("tanks")

# It drives up to its rival, and fires only from inside the splash.
RASH = """kind: bt
tree:
  reactive_sequence:
    - aim
    - chase
    - sequence: [{if: distance < 4 and reloaded and aim_error < 10}, fire]
"""
RESTLESS = """kind: fsm
initial: here
states:
  here: {do: chase, transitions: [{to: there, when: true}]}
  there: {do: chase, transitions: [{to: here, when: true}]}
  nowhere: {do: stop}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("short.yaml").write_text("kind: rules\nround_seconds: 8\n")


def watched(text):
    """So few rounds leave none for trying changes."""
    Path("mine.yaml").write_text(text)
    return diagnose(Options(TANKS, "mine.yaml", ("idle",), 1, "open", "short.yaml", rounds=6))


def finding_and_replay(found, words):
    [finding] = [each for each in found.findings if words in each.text]
    Path(finding.replay).write_bytes(found.replays[finding.replay])
    return finding, Replay(Path(finding.replay))


def test_self_damage_is_put_down_to_the_line_that_fired_and_its_replay_opens_there(bare_robot):
    found = watched(RASH)
    finding, replay = finding_and_replay(found, "hurts itself")
    [stat] = [each for each in found.stats if each.name == "self_damage"]
    assert not stat.good.value and f"by {stat.bad.value:.0f} a round" in finding.text
    assert (finding.line, finding.gain) == (6, None) and "100% of that" in finding.text

    open_watch(bare_robot.window, TANKS, replay)
    bare_robot.frames()
    scene = bare_robot.scene
    assert scene.clock.frozen and scene.view.inspected == 0
    assert scene.inspector.inspection.breakpoints[0] == {Part("fire")}
    assert finding.text in [notice.text for notice in scene.notices.values()]
    soon = [event for frame in range(scene.position, scene.position + 7) for event in replay[frame].events]
    assert scene.position > 10 and any(e.kind == "hit" and e.agent == e.by == 0 for e in soon)


def test_of_two_skills_that_always_run_together_the_later_is_named():
    together = RASH.replace("aim_error < 10}, fire]", "aim_error < 10}, aim,\n        fire]")
    finding, _ = finding_and_replay(watched(together), "hurts itself")
    assert "“fire” (line 7)" in finding.text


def test_flicker_and_a_state_that_never_runs_are_seen():
    found = watched(RESTLESS)
    finding, _ = finding_and_replay(found, "flickers between “here” (line 4) and “there” (line 5)")
    assert "at 9" in finding.text  # all but the first few of its 80 decisions
    assert finding_and_replay(found, "“nowhere” never ran")[0].line == 6
    assert [each.bad.value for each in found.parts] == [0.5, 0.5, 0]
    assert "no time to try" in found.verdict
    assert not [each for each in watched(RASH).findings if "flickers" in each.text]


def test_a_bookmark_outside_the_replay_is_ignored():
    _, replay = finding_and_replay(watched(RESTLESS), "flickers")
    for frame, agent in ((len(replay), 0), (1, 2), (1.5, 0)):
        Path("odd.replay").write_bytes(
            with_bookmark(replay.path.read_bytes(), Bookmark(frame, agent, "", ""))
        )
        assert read_bookmark(Replay(Path("odd.replay"))) is None


def test_only_a_measure_that_differs_clearly_is_contrasted():
    rng, good = np.random.default_rng(1), np.arange(400) < 150
    measures = {f"noise {n}": rng.normal(size=400) for n in range(20)} | {"constant": np.ones(400)}
    measures |= {"some": rng.normal(size=400) + 0.7 * good, "much": rng.normal(size=400) - 3 * good}
    assert differing(measures, good) == ["much", "some"]
    assert differing(measures, np.arange(400) < 3) == []


def test_a_held_sense_misleads_only_its_own_candidate():
    network = load_brain(TANKS, "clone")
    assert "distance" in kind_of(network).senses_to_hold(network)
    sensed = {name: np.array([0.0, 0.0]) for name in TANKS.vocabulary.senses} | {
        "distance": np.array([90, 99, 999])
    }
    unchanged, [trial] = list_trials(TANKS, network, sensed)
    assert trial.candidate.values == {"distance": 99}
    with open_experiment(Options(TANKS, "clone", ("idle",), 1, "open", "short.yaml")) as experiment:
        usual = experiment.play([unchanged._replace(brain=network)], 1, 6).rewards[0]
        unheld, held = experiment.play([unchanged, trial.candidate], 1, 6).rewards
    # It copies `classic`, which fires only within 17 m.
    assert unheld == pytest.approx(usual) and usual.max() > 0 > held.max()
