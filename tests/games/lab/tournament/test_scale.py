"""The same results however the work is shared out, and whatever interrupts it."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from games.app.catalogue import load_game
from games.engine.errors import InputError
from games.lab.tournament import Tournament, read, run
from games.lab.tournament.disqualification import stalled
from games.lab.tournament.results_db import ROUND, BatchResult, FaultRecord

ROOT = Path(__file__).parents[4]
KILLED_HALF_WAY = """
import os, pathlib
from games.app.catalogue import load_game
from games.lab.tournament import Tournament, run
for progress in run(Tournament(load_game("tanks"), ("class",), pathlib.Path("killed"), 10, 1, rules="short.yaml")):
    if progress.done >= progress.total / 2:
        os.kill(os.getpid(), 9)
"""


@pytest.fixture
def asked(classroom):
    return Tournament(load_game("tanks"), ("class",), Path("results"), 10, 1, rules="short.yaml")


@pytest.fixture
def with_python(classroom):
    """A brain whose module imports another."""
    (classroom / "gamma.py").write_text(
        "from _aims import SKILLS\ndef decide(senses, memory):\n    return SKILLS\n"
    )
    (classroom / "_aims.py").write_text("from _guns import GUN\nSKILLS = ['chase', 'aim', GUN]\n")
    (classroom / "_guns.py").write_text("GUN = 'fire'\n")


def finish(tournament):
    return list(run(tournament))[-1].standings


def test_two_jobs_and_a_killed_run_that_is_resumed_give_what_one_job_gives(asked, with_python):
    alone = finish(asked)
    assert finish(replace(asked, folder=Path("two"), jobs=2)) == alone

    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    assert subprocess.run([sys.executable, "-c", KILLED_HALF_WAY], env=environment).returncode
    interrupted = read(Path("killed"))
    assert (interrupted.done, interrupted.total, interrupted.report) == (30, 60, None)
    steps = list(run(replace(asked, folder=Path("killed"), resume=True, seed=None, rounds=None)))
    assert steps[0].done == 30
    assert steps[-1].standings == alone
    for name in ("rounds", "activity", "behaviour", "standings"):
        assert Path(f"killed/{name}.csv").read_bytes() == Path(f"results/{name}.csv").read_bytes()


def test_a_cluster_without_the_users_files_that_loses_a_worker_gives_the_same(asked, with_python, classroom):
    distributed = pytest.importorskip("distributed")
    alone = finish(asked)
    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with distributed.LocalCluster(n_workers=0, processes=True, **options) as cluster:
        address = cluster.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
        command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        workers = [subprocess.Popen(command, cwd=ROOT, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            cluster.wait_for_workers(2)
            steps = run(replace(asked, folder=Path("cluster"), cluster=address))
            next(steps)
            classroom.rename("hidden")
            for progress in steps:
                if progress.doing == "Playing" and progress.done and workers[0].poll() is None:
                    workers[0].kill()
                    workers[0].wait()
                if progress.doing == "Writing the report":
                    shutil.move("hidden", classroom)
            assert [worker.poll() is None for worker in workers] == [False, True]
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert progress.standings == alone


def test_resuming_refuses_whatever_has_changed_and_keeps_the_results(asked, with_python, classroom):
    with closing(run(asked)) as steps:
        next(step for step in steps if step.done)
        with pytest.raises(InputError, match="is running there"):
            next(run(replace(asked, force=True)))
    stored, again = Path("results/results.db").read_bytes(), replace(asked, resume=True)
    for changed, complaint in [
        (asked, "use --resume to go on"),
        (replace(again, seed=2), "seed 1, not 2"),
        (replace(again, rounds=12), "rounds 10, not 12"),
        (replace(again, maps=("maze",)), "the map 'depot' is missing"),
        (replace(again, rules=None), "the rules have changed"),
        (replace(again, entrants=("class", "bt")), "the brain 'bt' is new"),
    ]:
        with pytest.raises(InputError, match=complaint):
            next(run(changed))
    (classroom / "_guns.py").write_text("GUN = 'lead'\n")
    with pytest.raises(InputError, match="the brain 'gamma' has changed"):
        next(run(again))
    assert Path("results/results.db").read_bytes() == stored


def test_a_damaged_or_newer_database_is_refused_until_forced(asked):
    asked.folder.mkdir()
    with closing(sqlite3.connect("results/results.db")) as database:
        database.execute("PRAGMA user_version = 99")
    for resume in (True, False):
        with pytest.raises(InputError, match=r"results\.db: .* format 99; it needs a newer Mindfield"):
            next(run(replace(asked, resume=resume)))
    finish(replace(asked, force=True, rounds=2))
    damaged = b"no header" + Path("results/results.db").read_bytes()[9:]
    Path("results/results.db").write_bytes(damaged)
    with pytest.raises(InputError, match="the results are damaged"):
        next(run(replace(asked, resume=True)))
    assert finish(replace(asked, force=True, rounds=2)).digest
    [kept] = asked.folder.glob("results.damaged-*.db")
    assert kept.read_bytes() == damaged

    for spoiling in ("rounds SET first = 77", "heats SET slips = '[1]'", "tournament SET manifest = '{}'"):
        with closing(sqlite3.connect("results/results.db")) as database, database:
            database.execute(f"UPDATE {spoiling}")
        with pytest.raises(InputError, match="the results are damaged"):
            next(run(replace(asked, resume=True, rounds=2)))


def test_who_is_withdrawn_does_not_depend_on_which_batch_came_in_first():
    def batch(number, entrants, hangs):
        rounds = np.zeros(1, ROUND)
        rounds["entrants"] = entrants
        return BatchResult(number, rounds, [FaultRecord(hangs, "brain.py:1", "it hung", 1, True)])

    # 1 is withdrawn for the first batch, so the second is one that a single process would never have played.
    batches = [batch(5, (0, 1), hangs=1), batch(6, (1, 2), hangs=2)]
    assert list(stalled(batches)) == list(stalled(batches[::-1])) == [1]


def test_another_version_writes_a_finished_report_again_but_adds_no_rounds(asked, monkeypatch):
    finished = finish(asked)
    with closing(run(unfinished := replace(asked, folder=Path("unfinished"), jobs=1))) as steps:
        next(steps)
    monkeypatch.setattr("games.__version__", "99.0")
    assert finish(replace(asked, resume=True)) == finished
    with pytest.raises(InputError, match="it was started with version"):
        finish(replace(unfinished, resume=True))


def test_an_edit_to_a_data_file_reaches_no_round_and_is_noticed_on_resuming(asked, classroom):
    (classroom / "gamma.py").write_text(
        "GUN = open('gun.txt').read()\ndef decide(senses, memory): return ['aim', GUN]"
    )
    (classroom / "gun.txt").write_text("fire")
    untouched = finish(replace(asked, folder=Path("untouched")))
    next(steps := run(asked))
    (classroom / "gun.txt").write_text("lead")
    assert list(steps)[-1].standings == untouched
    with pytest.raises(InputError, match="the brain 'gamma' has changed"):
        next(run(replace(asked, resume=True)))
