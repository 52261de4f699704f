import numpy as np
import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from ai.neural import Model
from games.engine.errors import InputError
from games.lab.training import progress
from games.lab.training.opponent_schedule import TESTING, TRAINING

SMALL = "hyperparameters: {buffer_size: 1500}\n"


def test_a_clone_comes_to_agree_with_its_teacher(train):
    training, rows = train(teacher="classic", steps=20_000)
    report = training.report()
    assert rows[0]["imitation"] < 0.7
    assert report["commonest"] < 0.9 < report["imitation"] <= min(report["by_output"].values())
    assert training.model.spec.inputs == ("distance",)
    assert "classic" in report["win_rates"]


@pytest.mark.parametrize(
    ("game", "teacher", "map_name", "rules"),
    [("hexwar", "balanced", "small", ""), ("squad", "emotional", "courtyard", "round_seconds: 30")],
)
def test_the_same_trainer_clones_a_brain_of_any_game(train, tmp_path, game, teacher, map_name, rules):
    (tmp_path / "rules.yaml").write_text(f"kind: rules\n{rules}")
    config = {"teacher": teacher, "maps": (map_name,), "rules": str(tmp_path / "rules.yaml"), "steps": 3000}
    training, _ = train(game, spec="hyperparameters: {batch_size: 64, buffer_size: 600}", **config)
    report = training.report()
    assert report["imitation"] > report["commonest"] + 0.1
    assert training.model.notes.get("traits", {}) == training.prepared.plan.teacher.traits


@pytest.mark.parametrize(
    ("teacher", "outputs"),
    [
        ("python", "drive turret gun"),
        ("neural", "drive turret gun"),
        ("steering", "throttle steer turret range fire"),
    ],
)
def test_any_kind_of_brain_can_teach(train, teacher, outputs):
    training, _ = train(teacher=teacher, steps=2500)
    report = training.report()
    assert list(report["by_output"]) == outputs.split()
    assert max(report["by_output"].values()) > 0.8


def test_imitation_stops_once_it_no_longer_improves(train):
    spec = "inputs: health\noutputs: [{skills: fire}]\nimitation: {patience: 2}\ncheckpoint_interval: 1\n"
    training, rows = train(teacher="idle", steps=10**9, spec=spec + SMALL)
    assert [row["imitation"] for row in rows[-3:]] == [1, 1, 1]
    assert len(rows) <= 5
    assert training.report()["stopped_early"]


def test_a_network_that_lacks_a_skill_of_its_teacher_is_warned_of(begin):
    [warning] = begin(teacher="classic", spec="outputs: [{skills: aim+fire}]").prepared.plan.warnings
    assert "chase, retreat" in warning


def test_a_seed_and_a_number_of_steps_repeat_a_run_exactly_with_or_without_a_worker(train):
    config = {"opponents": ("classic", "self"), "start": "rookie", "steps": 16_000, "spec": SMALL}
    one, two = (train(folder=f"run{jobs}", jobs=jobs, **config) for jobs in (1, 2))
    assert one[0].prepared.brain.read_bytes() == two[0].prepared.brain.read_bytes()
    assert [row["opponent"] for row in one[1][:4]] == ["classic", "self"] * 2
    start = one[0].prepared.plan.model
    assert not np.array_equal(one[0].model.weights["actor.output.bias"], start.weights["actor.output.bias"])


def test_rounds_that_stay_in_play_make_batches_that_grow_slowly_and_a_worker_changes_nothing(
    train, monkeypatch
):
    monkeypatch.setattr("games.lab.training.rollouts.SMALL_BATCHES", 2)
    monkeypatch.setattr("games.lab.training.rollouts.SLOW_GROWTH", 0.25)
    spec = "hyperparameters: {buffer_size: 1600, batch_size: 160, num_epoch: 1}"
    config = {"opponents": ("orbiter", "random"), "steps": 9000, "spec": spec}
    (one, rows), (two, _) = (train(folder=f"run{jobs}", jobs=jobs, **config) for jobs in (1, 2))
    assert one.model.to_bytes() == two.model.to_bytes()
    steps = np.array([row["steps"] for row in rows])
    assert np.diff(steps)[1:] == pytest.approx((steps[1:-1] / 4).clip(640, 1600), abs=20)
    assert np.diff(steps)[-1] == 1600
    assert all(0 <= row["win_rate"] <= 1 and row["round_length"] > 30 for row in rows)


def test_only_a_new_networks_batches_start_small_and_a_worker_changes_nothing(train, monkeypatch):
    monkeypatch.setattr("games.lab.training.rollouts.SMALL_BATCHES", 2)
    spec = "hyperparameters: {buffer_size: 2400, batch_size: 150, num_epoch: 1}"

    def sizes(steps, **config):
        training, rows = train(opponents=("orbiter",), maps=("random",), steps=steps, spec=spec, **config)
        return training.model.to_bytes(), np.diff([0, *(row["steps"] for row in rows)])

    network, growing = sizes(5500)
    assert growing[1] < 1200  # how long a round is, it has only a rough idea as yet
    assert growing[2:5] == pytest.approx([1200, 2400, 2400], rel=0.3)
    assert sizes(5500, folder="two", jobs=2)[0] == network
    assert sizes(2400, folder="on", start="rookie")[1][1] > 1600


def test_a_run_too_short_to_get_past_the_warm_up_knows_it(train):
    assert train(opponents=("classic",), start="rookie", steps=1)[0].only_warmed_up
    assert not train(folder="fresh", opponents=("classic",), steps=1)[0].only_warmed_up


def test_two_opponents_of_one_name_are_told_apart(begin, tmp_path):
    (tmp_path / "bt.yaml").write_text("kind: random")
    plan = begin(opponents=(str(tmp_path / "bt.yaml"), "bt", "bt")).prepared.plan
    assert [matchup.opponent for matchup in plan.matchups] == ["bt", "bt (2)", "bt (2)"]


def test_training_and_testing_never_share_a_seed(begin):
    [matchup] = begin(opponents=("classic",)).prepared.plan.matchups
    training, testing = (
        {matchup.seeded(1, purpose, n).seed for n in range(300)} for purpose in (TRAINING, TESTING)
    )
    assert len(training | testing) == 600


def test_figures_go_to_csv_and_tensorboard(train, tmp_path):
    (tmp_path / "=sum.yaml").write_text("kind: random")
    training, rows = train(opponents=(str(tmp_path / "=sum.yaml"),), steps=3000, spec=SMALL)
    folder = training.prepared.folder
    assert progress.read_rows(folder) == [pytest.approx(row, abs=0.01) for row in rows]
    assert ",'=sum," in (folder / progress.FILE).read_text()
    events = EventAccumulator(str(folder / "tensorboard")).Reload().Scalars("entropy")
    assert [(event.step, event.value) for event in events] == [
        (row["steps"], pytest.approx(row["entropy"])) for row in rows
    ]


def test_a_spec_or_a_preset_changes_the_rewards(train):
    table = "{win: 7, loss: 7, damage_dealt: 0, damage_taken: 0, shot: 0, second: 0}"
    _, [row] = train(opponents=("fsm",), steps=1, spec=f"reward_signals: {{extrinsic: {{table: {table}}}}}")
    assert row["reward"] == 7
    _, [row] = train(folder="other", opponents=("fsm",), steps=1, rules="classic_rewards")
    assert -500 - 150 - 300 < row["reward"] < -500


@pytest.mark.filterwarnings("ignore:overflow")
def test_a_loss_that_is_not_a_number_is_explained_and_the_last_good_network_stays(train):
    training, _ = train(opponents=("classic",), steps=1)
    kept = {path: path.read_bytes() for path in training.prepared.folder.glob("*.*")}
    with pytest.raises(InputError, match=r"no longer a number.*the last good brain is in"):
        train(resume=True, spec="reward_signals: {extrinsic: {table: {shot: 1e308}}}")
    assert {path: path.read_bytes() for path in kept} == kept
    assert Model.from_bytes(kept[training.prepared.brain]).notes["steps"] > 0


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"teacher": "clasic"}, "did you mean 'classic'"),
        ({"teacher": "human"}, "not `human`"),
        ({"teacher": "bt", "opponents": ("bt",)}, "not both"),
        ({"teacher": "steering", "spec": ""}, "needs `outputs: controls`"),
        ({"teacher": "search", "game": "hexwar"}, "no raw controls"),
        ({"opponents": ("human",)}, "not `human`"),
        ({"opponents": ("self",), "game": "squad"}, "the sides differ"),
        ({"opponents": ("bt",), "start": "fsm"}, "takes a trained network"),
        ({"opponents": ("bt",), "device": "tpu"}, "cpu or cuda"),
        ({"opponents": ("bt",), "device": "cuda"}, "no CUDA GPU"),
        ({"start": "neural", "spec": "inputs: distance"}, "not those of neural"),
        ({"start": "veteran", "opponents": ("random",), "game": "hexwar"}, "unknown hexwar brain"),
        ({"spec": "train: no"}, "for playing only"),
        ({"spec": "\nreward_signals: {extrinsic: {table: {wins: 1}}}"}, r"spec.yaml:3: .*did you mean 'win'"),
        ({"spec": "outputs: controls", "game": "hexwar"}, "spec.yaml:2: this game has no raw controls"),
        ({"resume": True}, "no checkpoint"),
    ],
)
def test_a_run_that_cannot_work_is_refused_before_anything_is_written(
    train, tmp_path, monkeypatch, config, message
):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    with pytest.raises(InputError, match=message):
        train(steps=10, **config)
    assert not (tmp_path / "run").exists()
