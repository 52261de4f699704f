import numpy as np
import pytest

from games.engine.brains import networks
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.replay import Replay
from games.engine.session.recorder import Recorder
from games.engine.session.requests import build_setup
from games.engine.session.series import Series
from games.engine.session.takeover import take_over
from games.engine.setup import Request
from games.lab.training.recordings import read_episodes
from games.tanks.game import Tanks

GAME = Tanks()
NEAR = 25


@pytest.fixture
def record(tmp_path):
    """Records a simulated player in the second seat, who backs away when near, and taps the trigger."""
    (tmp_path / "short.yaml").write_text("kind: rules\nround_seconds: 8\nfirst_to: 2\n")

    def record(name, seed, brains=("orbiter", "human")):
        setup = build_setup(GAME, Request(brains, "open", seed, str(tmp_path / "short.yaml")))
        path = tmp_path / "replays" / f"{name}.replay"

        def hands(agent):
            tick, distance = series.match.tick, series.match.senses[0, 0, agent]
            return [-100 if distance < NEAR else 100, 0, 10 * (tick % 6), 200, tick % 12 == 3]

        series = Series(GAME, setup, hands, Recorder(path, GAME, setup))
        while not series.over:
            series.next_round() if series.round_over else series.step()
        return path

    return record


def test_an_episode_pairs_each_decisions_senses_with_the_commands_until_the_next(record):
    episodes, people = read_episodes(GAME, str(record("one", 1)))
    senses, controls = episodes[0].senses, episodes[0].decision.controls
    assert people
    assert senses["time_left"][:3] == pytest.approx([8, 7.9, 7.8], abs=0.01)
    assert controls["fire"][:4].tolist() == [1, 0, 1, 0]  # a tap of one tick counts
    assert controls["turret"][0] == pytest.approx(0.25)  # the mean of 0, 0.1, ... 0.5
    clear = abs(senses["distance"] - NEAR) > 0.1
    assert (controls["throttle"] == np.where(senses["distance"] < NEAR, -1, 1))[clear].all()


def test_a_folder_of_a_persons_rounds_is_cloned_in_raw_controls(record, train):
    for seed in range(3):
        record(f"match{seed}", seed)
    folder = record("bots", 9, ("fsm", "bt")).parent  # left out, since others have a person
    training, _ = train(teacher=str(folder), steps=15_000)
    report = training.report()
    assert [output.values for output in training.model.outputs] == [3, 3, None, None, 2]
    assert min(report["by_output"][name] for name in ("throttle", "steer", "turret", "range")) > 0.85
    assert not training.prepared.plan.warnings


def test_resuming_keeps_the_earlier_clone_if_it_was_better(record, train):
    first, _ = train(teacher=str(record("one", 1)), steps=3000)
    wild = networks.spec_yaml(GAME, first.model.spec).decode().removeprefix("kind: neural")
    second, _ = train(resume=True, steps=1, spec=wild.replace("0.002", "1, learning_rate_schedule: constant"))
    assert second.report(2)["imitation"] == first.report(2)["imitation"] > 0
    assert np.array_equal(second.model.weights["actor.output.bias"], first.model.weights["actor.output.bias"])


def test_without_a_person_the_first_brain_is_imitated_and_skills_are_refused(record, begin):
    path = str(record("bots", 1, ("fsm", "bt")))
    assert "no person played" in begin(teacher=path).prepared.plan.warnings[0]
    with pytest.raises(InputError, match="needs `outputs: controls`"):
        begin(teacher=path, spec="")
    with pytest.raises(InputError, match="no recording of squad"):
        begin("squad", teacher=path)


def test_of_a_match_that_was_taken_over_only_the_persons_part_is_learnt_from(record):
    replay = Replay(record("bots", 1, ("idle", "idle")))
    series = take_over(GAME, replay, 300, [load_brain(GAME, "idle"), load_brain(GAME, "human")])
    series.ask = lambda agent: [100, 0, 0, 0, 0]
    while not series.round_over:
        series.step()
    series.flush()
    series.close()
    [episode], people = read_episodes(GAME, str(series.recording))
    assert people
    assert episode.decision.controls["throttle"].tolist() == [1] * 30  # the last 3 of 8 seconds
