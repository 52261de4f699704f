import os
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from games.app.background_training import BackgroundTraining, Phase
from games.app.catalogue import load_game
from games.app.screens.home.launcher import Launcher
from games.app.screens.live.play import Play
from games.app.screens.train import TrainForm
from games.app.screens.train.run_page import RunPage
from games.engine.files import folders
from games.engine.replay import Replay
from games.engine.storage.user_data import Storage
from games.engine.system import extras
from games.lab.training import checkpoint
from games.lab.training.config import TrainingConfig
from games.ui.dialogs import MessageDialog
from tests.games.app.robot import PATIENCE

SMALL_SPEC = """\
kind: neural
game: tanks
inputs: [distance, visible]
network_settings: {hidden_units: [8]}
hyperparameters: {buffer_size: 500, num_epoch: 1}
"""


@pytest.fixture
def form(robot):
    robot.click("Train")
    return robot.reach(TrainForm)


@pytest.fixture
def started(monkeypatch):
    """What would have been trained: (folder's name, course, whether it resumes)."""
    runs = []

    def start(training, config, resume=False):
        runs.append((training.folder.name, config, resume))

    monkeypatch.setattr(BackgroundTraining, "start", start)
    return runs


def write_brain(home, name, data):
    folders.write_atomically(home / "tanks" / "brains" / name, data.encode())


def leave_a_run(home, name):
    trained = (folders.DATA / "tanks/brains/clone.safetensors").read_bytes()
    folders.write_atomically(home / "training" / f"tanks-{name}" / folders.TRAINED_BRAIN, trained)


def wait_for(robot, done):
    """Few frames, which leaves the processor to the training."""

    def check():
        assert not isinstance(robot.scene, MessageDialog), robot.scene.text
        time.sleep(0.1)
        return done()

    robot.until(check, dt=0.1)


def test_a_network_is_trained_stopped_resumed_and_played_against(robot, home):
    write_brain(home, "small.yaml", SMALL_SPEC)
    Storage().set_setting("hints_seen", ["tanks"])
    for widget in ("Train", "Learn by reward", "Network", "Start"):
        robot.click(widget)
    page = robot.reach(RunPage)
    training = page.training
    wait_for(robot, lambda: page.preview and len(training.rows) > 2)
    first_checkpoint = page.preview.brain.source
    wait_for(robot, lambda: page.preview.demo.series.latest.brains[0].source != first_checkpoint)
    wait_for(robot, lambda: robot.sees("Win rate"))  # a chart is painted only when it has news
    assert robot.sees("time left")
    robot.proofread()
    robot.press("escape")
    robot.proofread()
    robot.click("Keep training")
    robot.click("Stop")
    wait_for(robot, lambda: training.phase is Phase.RESTING)
    assert robot.sees(f"Wins against classic {training.report['win_rates']['classic']:.1%}")
    robot.proofread()
    stopped = [row["steps"] for row in training.rows]
    assert training.report["steps"] == stopped[-1]

    robot.click("Play against it")
    setup = robot.reach(Play).series.setup
    assert setup.entrants == ("human", "small")
    assert setup.brain_of(1).source == (training.folder / folders.TRAINED_BRAIN).read_bytes()
    robot.press("escape")
    robot.click("Leave")
    robot.click("Watch it think")
    assert robot.reach(Play).view.inspected == 0 and robot.sees("VALUE")
    robot.press("escape")
    for widget in ("Leave", "Back", "Earlier runs", "small"):
        robot.click(widget)
    again = robot.reach(RunPage).training
    assert again.report == training.report
    robot.click("Resume")
    wait_for(robot, lambda: again.phase is Phase.LEARNING)
    assert [row["steps"] for row in again.rows[: len(stopped)]] == stopped
    assert again.rows[-1]["steps"] > stopped[-1]


def test_the_form_becomes_a_course(robot, form, started):
    for widget in ("Learn by reward", "Brain self", "Brain classic", "Brain bt", "Rules", "Rules", "Length"):
        robot.click(widget)
    robot.proofread()
    robot.click("Start")
    config = TrainingConfig(opponents=("self", "bt"), maps=("depot",), rules="classic_rewards", seconds=120)
    assert started == [("tanks-my_network", replace(config, method="ppo"), False)]


@pytest.mark.parametrize(
    ("title", "method", "name"),
    [
        ("Q-learning", "qlearning", "table"),
        ("SARSA", "sarsa", "table"),
        ("Evolution", "evolution", "network"),
    ],
)
def test_the_methods_without_torch_start_where_it_is_missing(
    robot, form, started, monkeypatch, title, method, name
):
    monkeypatch.setattr(extras, "missing", lambda extra: ["torch"])
    robot.click("Learn by reward")
    robot.click(title)
    robot.proofread()
    robot.click("Start")
    assert [(folder, config.method) for folder, config, _ in started] == [(f"tanks-my_{name}", method)]


@pytest.mark.parametrize(("title", "method"), [("Q-table", "qlearning"), ("Evolved network", "evolution")])
def test_a_new_spec_is_trained_by_the_method_that_it_is_written_for(robot, started, title, method):
    for widget in ("Set up tanks", "New brain", title, "OK", "Train it", "Start"):
        robot.click(widget)
    [(_, config, _)] = started
    assert config.method == method and config.spec


def test_a_table_that_sees_no_reward_says_so_while_it_trains(robot, home):
    rewards = "{win: 0, loss: 0, damage_dealt: 0, damage_taken: 0, shot: 0, second: 0}"
    write_brain(
        home, "small.yaml", f"kind: qtable\ninputs: {{visible: 1}}\nactions: [chase, aim]\nrewards: {rewards}"
    )
    for widget in ("Train", "Learn by reward", "Q-learning", "Table", "Start"):
        robot.click(widget)
    page = robot.reach(RunPage)
    wait_for(robot, lambda: page.preview and robot.sees("little to learn from"))
    assert page.training.phase is Phase.LEARNING and page.preview.brain.kind == "qtable"
    robot.proofread()


@pytest.mark.parametrize("game", ["Tanks", "Hexwar", "Squad", "Evacuation"])
def test_every_game_can_start_imitating_without_a_choice_being_made(robot, form, started, game):
    robot.click(game)
    robot.proofread()
    robot.click("Start")
    [(folder, config, _)] = started
    assert folder == f"{game.lower()}-{config.teacher}_clone"


def test_a_crowd_learns_by_reward_without_an_opponent(robot, form, started):
    for widget in ("Evacuation", "Learn by reward", "Evolution"):
        robot.click(widget)
    assert robot.sees("no opponent")
    robot.proofread()
    robot.click("Start")
    [(_, config, _)] = started
    assert (config.method, config.opponents) == ("evolution", ())


def test_the_keys_alone_reach_a_run(robot, started):
    robot.until(lambda: "Play tanks" in robot.scene.gui.widgets)
    robot.press("down", "down")
    for _ in robot.scene.gui.widgets.copy():
        if robot.scene.gui.focus != "Train":
            robot.press("right")
    robot.press("return")
    robot.reach(TrainForm)
    robot.press("return")
    assert len(started) == 1


def test_learning_by_reward_needs_an_opponent(robot, form):
    robot.click("Learn by reward")
    robot.click("Brain classic")
    assert robot.sees("at least one opponent") and "Start" not in form.gui.widgets


def test_a_preset_of_rewards_is_not_offered_for_a_match(robot):
    robot.click("Set up tanks")
    offered = set()
    for _ in range(3):
        robot.click("Rules")
        offered.add(robot.scene.request.rules)
    assert offered == {None, "blitz"}


def test_a_trained_network_is_a_brain_by_its_name(robot, home):
    leave_a_run(home, "Zed")
    assert robot.start("tanks", "zed", "idle").series.setup.entrants == ("Zed", "idle")


@pytest.mark.parametrize(
    ("name", "complaint"), [("bt", "already"), ("self", "already"), ("../up", "letters")]
)
def test_a_name_that_is_taken_or_odd_is_refused(robot, form, name, complaint):
    robot.click("Name")
    robot.type(name)
    robot.click("OK")
    assert complaint in robot.reach(MessageDialog).text


def test_an_earlier_run_is_not_replaced_without_asking(robot, home, started):
    leave_a_run(home, "bt_clone")
    robot.click("Train")
    assert robot.sees("bt_clone2")
    robot.click("Name")
    robot.type("BT_clone")
    for widget in ("OK", "Start", "Cancel"):
        robot.click(widget)
    assert not started
    robot.click("Start")
    robot.click("Replace it")
    assert [folder for folder, *_ in started] == ["tanks-bt_clone"]


def test_going_on_from_a_checkpoint_ignores_the_network_to_start_from(robot, home, started):
    leave_a_run(home, "earlier")
    (home / "training" / "tanks-earlier" / checkpoint.FILE).touch()
    for widget in ("Train", "Start from", "Name"):
        robot.click(widget)
    robot.type("earlier")
    for widget in ("OK", "Start", "Go on from there"):
        robot.click(widget)
    assert robot.reach(TrainForm).choices.config().start
    assert [(config.start, resume) for _, config, resume in started] == [(None, True)]


def test_clone_me_takes_this_profiles_matches_and_says_when_there_are_none(robot, started):
    storage, recordings = Storage(), []
    for profile in (storage.profile(), storage.profile("Someone else", create=True)):
        robot.click("Train")
        robot.click("Clone me")
        assert robot.sees("Player has not finished a match") != bool(recordings)
        robot.proofread()
        play = robot.start("tanks", "human", "idle")
        robot.window.go_home()
        robot.reach(Launcher)
        recordings.append(play.series.recording)
        storage.add_match(Replay(recordings[-1]).setup, "drawn", recordings[-1], profile)
    for widget in ("Train", "Clone me", "Start"):
        robot.click(widget)
    [(_, config, _)] = started
    assert [path.name for path in (folders.home() / config.teacher).iterdir()] == [recordings[0].name]


def test_a_run_that_cannot_work_is_a_dialog_over_the_form(robot, home):
    write_brain(home, "done.yaml", SMALL_SPEC + "train: false\n")
    for widget in ("Train", "Network", "Start"):
        robot.click(widget)
    assert "playing only" in robot.reach(MessageDialog).text
    robot.press("return")
    assert isinstance(robot.scene, TrainForm)


@pytest.mark.parametrize("works", [True, False])
def test_missing_packages_are_installed_on_request(robot, form, started, monkeypatch, tmp_path, works):
    package = tmp_path / "torch"
    script = f"open({str(package)!r}, 'w')" if works else "raise SystemExit('no network')"
    monkeypatch.setattr(extras, "missing", lambda extra: [] if package.exists() else ["torch"])
    monkeypatch.setattr(extras, "install_command", lambda extra: [sys.executable, "-c", script])
    robot.click("Start")
    assert robot.sees("torch") and not started
    robot.proofread()
    robot.click("Install")
    if works:
        robot.until(lambda: started)
    else:
        assert "no network" in robot.reach(MessageDialog).text and not started


def test_sparring_opens_from_the_form(robot, form):
    robot.click("Sparring")
    assert robot.sees("Rounds sparred")


def test_a_new_network_leads_to_its_training(robot, started):
    for widget in ("Set up tanks", "New brain", "Neural network", "OK", "Train it", "Start"):
        robot.click(widget)
    [(folder, config, _)] = started
    assert (folder, config.spec) == ("tanks-my_neural", "my_neural")


WINDOW = """
import sys, time
from pathlib import Path
from games.app.screens.train.form import BackgroundTraining, load_game
from games.lab.training.config import TrainingConfig

training = BackgroundTraining(load_game("tanks"), Path(sys.argv[1]))
training.start(TrainingConfig(opponents=("idle",), spec="small", seconds=3600))
while not (training.rows or training.error):
    time.sleep(0.1)
print("outcome:", training.error, "torch" in sys.modules, flush=True)
time.sleep(3600)
"""


def test_training_stays_out_of_the_window_and_ends_when_that_is_killed(home):
    write_brain(home, "small.yaml", SMALL_SPEC)
    command, folder = [sys.executable, "-c", WINDOW, str(home / "run")], home / "run"
    quiet = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=quiet) as window:
        outcome = window.stdout.readline()
        window.kill()
        window.communicate(timeout=PATIENCE)  # every descendant holds this pipe open for as long as it lives
    assert outcome.split() == ["outcome:", "None", "False"]
    kept = BackgroundTraining(load_game("tanks"), folder)
    kept.recall()
    assert kept.rows and kept.config.opponents == ("builtin:idle",)
