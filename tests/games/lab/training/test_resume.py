import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import games
from ai.neural import Model
from games.engine.errors import InputError
from games.lab.training import checkpoint, progress
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.logs import SAVE_EVERY
from tests.games.engine.python.processes import started_by_this_test

SMALL = "hyperparameters: {buffer_size: 1500}\n"


def test_ctrl_c_keeps_the_latest_batch(begin):
    training = begin(opponents=("classic",), seconds=1e6, spec=SMALL)
    run = training.run()
    rows = [next(run), next(run)]
    with pytest.raises(KeyboardInterrupt):
        run.throw(KeyboardInterrupt())
    assert Model.from_bytes(training.prepared.brain.read_bytes()).notes["steps"] == rows[1]["steps"]


def test_resuming_keeps_the_optimiser_the_normaliser_the_steps_and_the_pool(begin, train):
    training = begin(opponents=("self", "orbiter"), steps=10**6, spec=SMALL, maps=("maze",))
    run = training.run()
    rows = [next(run), next(run)]
    run.close()
    before = Checkpoint.load(training.prepared.folder)
    resumed, more = train(resume=True, seed=None, steps=before.steps + 1)
    after = resumed.latest

    assert [row["steps"] for row in progress.read_rows(resumed.prepared.folder)] == [
        row["steps"] for row in rows + more
    ]
    assert (after.config.opponents, after.config.maps, after.config.seed) == (
        ("self", "builtin:orbiter"),
        ("builtin:maze",),
        1,
    )
    assert after.trainer["optimiser.actor.steps"] > before.trainer["optimiser.actor.steps"] > 0
    assert np.array_equal(after.model.weights["mean"], before.model.weights["mean"])
    assert after.record.past_selves[0].to_bytes() == before.record.past_selves[0].to_bytes()
    assert after.record.requested > before.record.requested  # so it does not play the same rounds again


def test_a_finished_run_goes_on_for_as_long_again(train):
    _, first = train(opponents=("classic",), steps=2000)
    training, _ = train(resume=True)
    assert training.prepared.config.steps == first[-1]["steps"] + 2000


def test_a_spec_may_ask_to_resume_and_force_starts_afresh(train):
    spec = "resume: true\n" + SMALL
    steps = [train(spec=spec, steps=1, overwrite=force)[1][-1]["steps"] for force in (False, False, True)]
    assert steps[0] == steps[2] < steps[1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"teacher": "bt"}, "learns another way"),
        ({"spec": "inputs: distance"}, "not those of the checkpoint"),
        ({"spec": "reward_signals: {curiosity: {}}"}, "other reward signals"),
        ({"start": "neural"}, "either --resume or --from"),
        ({"game": "hexwar"}, "is of tanks"),
        ({"resume": False, "opponents": ("bt",)}, "--resume to go on"),
    ],
)
def test_a_run_is_not_resumed_as_another_one(train, change, message):
    training, _ = train(opponents=("classic",), steps=1)
    kept = training.prepared.brain.read_bytes()
    with pytest.raises(InputError, match=message):
        train(**{"resume": True} | change)
    assert training.prepared.brain.read_bytes() == kept


def test_resuming_batch_by_batch_still_meets_each_opponent_in_turn_and_keeps_a_spreadsheets_csv(train):
    training, rows = train(opponents=("classic", "orbiter"), steps=1)
    log = training.prepared.folder / progress.FILE
    log.write_bytes(b"\xef\xbb\xbf" + log.read_bytes().replace(b"\n", b"\r\n"))
    rows += train(resume=True, steps=1)[1] + train(resume=True, steps=1)[1]
    assert [row["opponent"] for row in rows] == ["classic", "orbiter", "classic"]
    assert [row["steps"] for row in progress.read_rows(log.parent)] == [row["steps"] for row in rows]


def test_a_folder_named_without_a_path_is_found_again_from_elsewhere(train, tmp_path, monkeypatch):
    train(folder="rival", opponents=("classic",), steps=1)
    monkeypatch.chdir(tmp_path)
    train(opponents=("rival",), steps=1)
    monkeypatch.chdir(tmp_path / "run")
    assert train(resume=True)[1][0]["opponent"] == "rival"


@pytest.mark.parametrize(
    "name", ["progress.csv", "history/step_1.safetensors", "tensorboard/events.out.mine"]
)
def test_nothing_in_the_folder_is_replaced_without_force(train, tmp_path, name):
    (path := tmp_path / "run" / name).parent.mkdir(parents=True)
    path.write_text("mine")
    with pytest.raises(InputError, match="exists; use --force"):
        train(opponents=("classic",), steps=1)
    assert path.read_text() == "mine"


def test_a_damaged_checkpoint_is_named(train, tmp_path):
    train(opponents=("classic",), steps=1)
    path = tmp_path / "run" / checkpoint.FILE
    path.write_bytes(path.read_bytes()[:-9])
    with pytest.raises(InputError, match=r"checkpoint.safetensors: this is not a checkpoint"):
        train(resume=True)


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_killed_run_leaves_no_process_and_resumes_from_its_last_save(train, tmp_path):
    (tmp_path / "small.yaml").write_text(f"kind: neural\n{SMALL}")
    folder, main = tmp_path / "run", Path(games.__file__).parents[1] / "main.py"
    command = [sys.executable, main, "train", "tanks", "--spec", tmp_path / "small.yaml", "--seconds", "600"]
    with subprocess.Popen([*command, "--out", folder]) as process:
        while len(progress.read_rows(folder)) < 8 and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGKILL)
    rows, saved = progress.read_rows(folder), Checkpoint.load(folder)
    assert rows[-2]["seconds"] - saved.seconds < SAVE_EVERY + 0.01

    _, [row] = train(resume=True, steps=saved.steps + 1)
    assert [each["steps"] for each in progress.read_rows(folder)[-2:]] == [saved.steps, row["steps"]]
    assert started_by_this_test() == []
