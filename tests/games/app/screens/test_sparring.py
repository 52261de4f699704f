import multiprocessing
import subprocess
import sys

import pytest

from games.app.catalogue import load_game
from games.app.screens.live.end import EndScreen
from games.app.screens.live.play import Play
from games.app.screens.setup.match_setup import MatchSetup
from games.app.screens.train.sparring import SparringDialog, open_sparring
from games.engine.storage.user_data import Storage
from games.lab.sparring.partner import Partner, rounds_learnt
from games.lab.sparring.progress import SparringProgress
from games.ui.dialogs import MessageDialog


@pytest.fixture
def partner():
    return Partner.of_current_profile(load_game("tanks"))


@pytest.fixture
def without_torch(monkeypatch):
    monkeypatch.setattr("games.engine.system.extras.missing", lambda extra, *modules: ["torch"])


def test_the_last_round_is_learnt_from_on_the_end_screen_and_no_process_is_left(robot, partner, tmp_path):
    rules = tmp_path / "short.yaml"
    rules.write_text("kind: rules\ngame: tanks\nround_seconds: 2\nfirst_to: 1\n")
    others = set(multiprocessing.active_children())
    robot.start("tanks", "human", "sparring", rules=str(rules))
    end = robot.reach(EndScreen, dt=0.1)
    [worker] = set(multiprocessing.active_children()) - others
    robot.until(lambda: worker.join(0.1) or robot.sees("Rounds sparred so far: 1"))
    assert rounds_learnt(partner.network()) == 1
    robot.click("Leave")
    assert robot.scene is not end
    robot.until(lambda: worker not in multiprocessing.active_children())


def test_the_screens_do_not_load_torch():
    code = "import sys, games.app.screens.train.sparring; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_dialog_shows_the_results_keeps_the_aim_and_asks_before_starting_over(robot, partner):
    partner.save_card(SparringProgress().after("a", 0, "won").after("a", 1, "lost").after("a", 2, "lost"))
    open_sparring(robot.window)
    assert robot.sees("Rounds sparred: 3") and robot.sees("you won 1, lost 2 and drew 0")
    robot.click("aim")
    robot.proofread()
    robot.click("Start over")
    robot.proofread()
    robot.click("Keep it")
    assert (partner.card().aim, partner.card().rounds) == ("even", 3)
    robot.click("Start over")
    robot.click("Start over")
    assert robot.sees("Rounds sparred: 0") and not partner.folder.exists()


def test_the_dialog_names_a_damaged_file_and_offers_to_start_over(robot, partner):
    partner.save_card(SparringProgress())
    (partner.folder / "brain.safetensors").write_bytes(b"oops")
    open_sparring(robot.window)
    assert robot.sees("damaged") and "Start" not in robot.scene.gui.widgets
    robot.click("Start over")
    robot.click("Start over")
    assert "Start" in robot.scene.gui.widgets


def test_without_torch_start_says_what_to_install(robot, without_torch):
    open_sparring(robot.window)
    robot.click("Start")
    assert "needs torch, which is not installed: run" in robot.reach(MessageDialog).text
    robot.click("OK")
    assert isinstance(robot.scene, SparringDialog)


def test_in_a_crowd_it_plays_without_learning_and_says_so(robot, without_torch):
    play = robot.start("tanks", "human", "sparring", "bt")
    assert robot.sees("will not learn from this match") and play.sparring.session is None


def test_the_set_up_screen_offers_it(robot):
    Storage().set_setting("hints_seen", ["tanks"])
    robot.window.push(screen := MatchSetup(robot.window, load_game("tanks")))
    screen.places[0].brain, screen.places[1].brain = "bt", "sparring"
    robot.frames()
    assert "sparring" in [item.name for item in screen._offered(0)] and not robot.sees("unknown")
    robot.click("Start")
    assert robot.reach(Play).series.setup.entrants == ("bt", "sparring")
