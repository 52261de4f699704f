"""Q-learning, SARSA and evolution in real games, and the warning of a run that sees no reward."""

import json
import subprocess
import sys

import numpy as np
import pytest

from ai.evolution import genome_of
from games.app.catalogue import GAMES, load_game
from games.app.cli import run
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.lab.training import progress
from games.lab.training.config import TABULAR
from games.lab.training.reward_check import RewardCheck

TABLE = "kind: qtable\ninputs: {visible: 0.5}\nactions: [chase+aim, chase+aim+fire]\nbuffer_size: 1500\n"
NETWORK = """\
kind: neural
inputs: [visible]
outputs: [{skills: [stop, chase+aim+fire, retreat]}]
network_settings: {hidden_units: [2]}
evolution: {population: 16, rounds: 1, mutation: 0.5}
"""
SPECS = {"qlearning": TABLE, "sarsa": TABLE, "evolution": NETWORK}


@pytest.fixture
def learn(train, tmp_path, monkeypatch):
    def learn(way, more="", **options):
        (tmp_path / "mine.yaml").write_text(SPECS[way] + more)
        monkeypatch.chdir(tmp_path)
        return train(**{"file": "mine.yaml", "method": way, "opponents": ("idle",), "steps": 1} | options)

    return learn


@pytest.mark.parametrize("method", TABULAR)
def test_a_table_learns_to_fire_only_at_a_tank_that_it_sees(learn, method):
    training, _ = learn(method, "lambd: 0.9\nrewards: {shot: -0.05}", steps=20_000)
    assert training.model.values.argmax(axis=1).tolist() == [0, 1]
    assert training.report()["method"] == method
    brain = load_brain(load_game("tanks"), str(training.prepared.folder))
    assert (brain.kind, brain.name) == ("qtable", "run")


def test_evolution_learns_to_attack(learn):
    training, rows = learn("evolution", steps=20_000)
    report = training.report()
    assert report["method"] == "evolution" and rows[0]["win_rate"] < 0.5 and report["win_rate"] > 0.9


def test_evolution_gives_the_same_network_with_a_worker_as_without(learn):
    one, two = (learn("evolution", jobs=jobs, folder=str(jobs))[0].model for jobs in (1, 2))
    assert one.to_bytes() == two.to_bytes()


def test_a_resumed_evolution_goes_on_as_if_it_had_never_stopped(learn, train):
    _, first = learn("evolution", opponents=("self",))
    steps = first[-1]["steps"] + 1
    resumed, _ = train(resume=True, steps=steps)
    whole, rows = learn("evolution", opponents=("self",), steps=steps, folder="whole")
    assert len(rows) == 2 and np.array_equal(genome_of(resumed.model), genome_of(whole.model))


def test_a_resumed_table_keeps_its_method_and_its_visits_and_may_not_change_method(learn, train):
    first, _ = learn("sarsa", opponents=("self",))
    resumed, _ = train(resume=True)
    assert resumed.prepared.plan.method == "sarsa"
    assert (resumed.model.visits >= first.model.visits).all()
    assert resumed.model.visits.sum() > first.model.visits.sum()
    assert [0 < row["tried"] <= 1 for row in progress.read_rows(resumed.prepared.folder)] == [True, True]
    with pytest.raises(InputError, match="learns another way"):
        train(resume=True, method="qlearning")


@pytest.mark.parametrize(
    ("way", "options", "message"),
    [
        ("sarsa", {"method": "qlerning"}, "did you mean 'qlearning'"),
        ("sarsa", {"method": "ppo"}, "mine.yaml: this is a Q-table"),
        ("evolution", {"method": "sarsa"}, "mine.yaml: this is a network"),
        ("sarsa", {"teacher": "bt", "opponents": ()}, "does not go with --imitate"),
        ("sarsa", {"teacher": "bt", "opponents": (), "method": None}, "cannot imitate"),
        ("evolution", {"device": "cuda"}, "only on the CPU"),
        ("sarsa", {"more": "rewards: {shoot: 1}"}, "mine.yaml:5: .*did you mean 'shot'"),
    ],
)
def test_a_run_that_cannot_work_is_refused_before_it_writes(learn, tmp_path, way, options, message):
    with pytest.raises(InputError, match=message):
        learn(way, **options)
    assert not (tmp_path / "run").exists()


def test_values_that_overflow_end_the_run_with_advice(learn):
    with pytest.raises(InputError, match="no longer numbers: lower gamma"):
        learn("qlearning", "rewards: {shot: 1e300}")


@pytest.mark.parametrize("starter", ["qtable", "evolution"])
@pytest.mark.parametrize("game", [name for name in GAMES if load_game(name).training])
def test_a_starter_is_sound_and_can_be_trained_as_new_suggests(begin, game, starter, tmp_path, capsys):
    path = str(tmp_path / "mine.yaml")
    assert run(["new", game, starter, path]) == 0
    assert f"train {game} --spec" in capsys.readouterr().out
    assert run(["check", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["files"][0]["warnings"] == []
    assert begin(game, file=path).prepared.plan.method in (TABULAR if starter == "qtable" else ["evolution"])


def test_diagnose_holds_a_tables_inputs_and_tune_refuses_it(learn, capsys):
    learn("qlearning", "lambd: 0.9\nrewards: {shot: -0.05}", steps=20_000)
    options = ["tanks", "./run", "--against", "idle", "--rounds", "200", "--seed", "1", "--jobs", "1"]
    assert run(["diagnose", *options]) == 0
    assert "out of 1 tried" in capsys.readouterr().out  # it has one input
    assert run(["tune", *options, "--out", "tuned.yaml"]) == 2
    assert "learnt with `train`" in capsys.readouterr().err


WITHOUT_THE_EXTRA = """
import sys
sys.modules.update(torch=None, tensorboard=None)
from games.app.cli import run
for spec in sys.argv[1:]:
    assert run(["train", "tanks", "--spec", spec, "--steps", "1", "--jobs", "1", "--rules", "blitz"]) == 0
"""


def test_neither_a_table_nor_evolution_needs_torch(tmp_path, home):
    (tmp_path / "table.yaml").write_text(TABLE)
    (tmp_path / "network.yaml").write_text(NETWORK)
    subprocess.run([sys.executable, "-c", WITHOUT_THE_EXTRA, *tmp_path.glob("*.yaml")], check=True)
    assert len(list(home.glob("training/*/brain.safetensors"))) == 2


@pytest.mark.parametrize("method", ["ppo", "qlearning"])
def test_a_run_whose_rounds_all_earn_the_same_says_so_once(method, tmp_path, capsys):
    silent = dict.fromkeys(load_game("tanks").rules_schema.model_fields["rewards"].annotation.model_fields, 0)
    (rules := tmp_path / "silent.yaml").write_text(json.dumps({"kind": "rules", "rewards": silent}))
    options = f"--method {method} --against bt --steps 20000 --seed 1 --jobs 1 --json --rules"
    assert run(["train", "tanks", *options.split(), str(rules)]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["method"] == {"ppo": "reinforcement"}.get(method, method)
    assert err.count("earned the same reward, 0, so it has little to learn from") == 1


def test_an_evolving_crowd_that_sees_no_reward_is_told_of_maps_and_not_of_opponents(train, tmp_path):
    (floor := tmp_path / "cell.yaml").write_text(
        "{kind: map, game: evacuation, walkable: [[[0, 0], [3, 0], [3, 2], [0, 2]]], alarm: 0,"
        " exits: [{name: door, area: [[2, 0], [3, 0], [3, 2], [2, 2]]}],"
        " people: [{count: 2, area: [[0, 0], [1.5, 0], [1.5, 2], [0, 2]]}]}"
    )
    silent = "{second: 0, second_to_go: 0, work: 0, hurt: 0, left_inside: 0}"
    (rules := tmp_path / "silent.yaml").write_text(f"{{kind: rules, time_limit: 3, rewards: {silent}}}")
    training, rows = train("evacuation", method="evolution", maps=(str(floor),), rules=str(rules), steps=1)
    [warning] = training.warnings
    assert "16 of its first 16" in warning and "easier map" in warning and rows[0]["opponent"] == "cell"


def test_a_game_without_training_is_refused(begin, monkeypatch):
    monkeypatch.setattr(type(load_game("tanks")), "training", None)
    with pytest.raises(InputError, match="tanks has no training"):
        begin(opponents=("bt",))


def test_the_check_waits_for_enough_rounds_and_for_every_opponent():
    tanks, lost = load_game("tanks"), np.full(100, -1.0)
    check = RewardCheck(tanks, matchups=1)
    assert check.warning_after(lost[:50], 0.01) is None
    assert check.warning_after(np.append(lost[:49], 1), 0.02).startswith("99 of its first 100 rounds")
    assert check.warning_after(lost, 0.03) is None

    check = RewardCheck(tanks, matchups=2)
    assert [check.warning_after(rewards, 0.1) for rewards in (lost, -lost, lost)] == [None] * 3
    assert "12 of its first 12" in RewardCheck(tanks, matchups=1).warning_after(lost[:12], 0.25)
