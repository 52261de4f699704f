import tempfile
import time
from pathlib import Path
from unittest import mock

from games.app.background import Job
from games.app.screens.lab import Lab
from games.app.screens.lab.studies import Studies, Studying
from games.studies import STUDIES


def test_only_a_study_that_trains_asks_for_the_train_extra(bare_robot, monkeypatch):
    monkeypatch.setattr("games.engine.system.extras.missing", lambda *extra: ["torch"])
    started = mock.Mock(return_value=mock.Mock(error=None, report=None, total=0, doing="Starting"))
    monkeypatch.setattr("games.app.screens.lab.studies.BackgroundStudy", started)
    bare_robot.window.push(Lab(bare_robot.window))
    bare_robot.frames()
    bare_robot.click("Studies")
    bare_robot.reach(Studies)
    assert all(bare_robot.sees(question) for question in STUDIES.values())
    bare_robot.proofread()
    bare_robot.click("In full imitation")
    bare_robot.click("Not now")
    assert not started.called
    bare_robot.click("Quick crowd")
    bare_robot.reach(Studying)
    assert started.call_args.args[:2] == ("crowd", True)


def deaf_work(update, stop):
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / "weights").write_text("...")
        update(scratch=Path(scratch))
        time.sleep(600)


def test_work_that_is_cut_short_leaves_no_temporary_folder(tmp_path, monkeypatch):
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    job = Job()
    job.scratch = None
    job.launch(deaf_work)
    while job.running and not job.scratch:
        time.sleep(0.01)
    assert temporary in job.scratch.parents
    job.close()
    while job.running:
        time.sleep(0.01)
    assert not list(temporary.iterdir())
