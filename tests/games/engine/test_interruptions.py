"""Kills, full disks and other instances. docs/faults.md says what must hold."""

import errno
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from games.app import cli
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.storage.user_data import Storage

ROOT = Path(__file__).parents[3]

INSTANCE = """
import sys
from games.engine.storage.user_data import Storage

print(flush=True); sys.stdin.readline()
for number in range(15):
    Storage().profile(f"P{number}", create=True).save(sys.argv[1], {"number": number})
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the script forks")
def test_a_kill_loses_nothing_that_was_stored():
    names = ["profile", "save", "replay", "tournament"]  # a checkpoint needs torch, which is slow to import
    said = subprocess.check_output(
        [sys.executable, "-m", "benchmarks.kills", "2", *names], cwd=ROOT, text=True
    )
    assert said.count("nothing lost in 2 kills") == len(names)


def test_two_instances_make_one_database_and_lose_none_of_each_others_work():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ROOT}
    instances = [subprocess.Popen([sys.executable, "-c", INSTANCE, game], **pipes) for game in "ab"]
    for instance in instances:
        instance.stdout.readline()
    for instance in instances:
        instance.stdin.close()
    for instance in instances:
        with instance:
            assert instance.wait() == 0
    saved = [Storage().profile(name).load(game) for name in Storage().profile_names() for game in "ab"]
    assert saved == [{"number": number} for number in range(15) for _ in "ab"]


def fill_the_disk(*arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    (path := tmp_path / "mine.yaml").write_text("old")
    monkeypatch.setattr(os, "fsync", fill_the_disk)
    with pytest.raises(InputError, match=r"mine\.yaml: no space left on device"):
        folders.write_atomically(path, b"new")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_a_full_disk_under_standard_output_gets_one_line(monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(sys.stdout, "write", fill_the_disk)
        assert cli.run(["--version"]) == 2
    assert capsys.readouterr().err == "mindfield: the system refused: no space left on device\n"


def test_only_drafts_that_were_abandoned_long_ago_are_cleared_away(tmp_path):
    for name, age in {".mindfield-draft-old": 10**6, ".mindfield-draft-new": 60, ".theirs": 10**6}.items():
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    folders.write_atomically(tmp_path / "a", b"")
    assert {path.name for path in tmp_path.iterdir()} == {".mindfield-draft-new", ".theirs", "a"}


def test_a_checkout_that_cannot_be_written_uses_the_platforms_folder(monkeypatch):
    monkeypatch.delenv("MINDFIELD_HOME")
    monkeypatch.setattr(os, "access", lambda path, mode: True)
    assert folders.home() == ROOT / "saves"
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    assert folders.home().name == "mindfield"


def test_on_windows_a_busy_file_is_waited_for_and_a_devices_name_is_refused(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def busy_at_first(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", busy_at_first)
    folders.write_atomically(tmp_path / "conan.yaml", b"new")
    assert (tmp_path / "conan.yaml").read_bytes() == b"new"
    with pytest.raises(InputError, match="keeps that name for a device"):
        folders.write_atomically(tmp_path / "Con.yaml", b"new")
    with pytest.raises(InputError, match="does not allow : in a name"):
        folders.check_output(tmp_path / "run 10:30" / "table.csv")
    pattern, unmatched = str(tmp_path / "*.yaml"), str(tmp_path / "*.py")
    assert cli._expanded(["check", pattern, unmatched]) == ["check", str(tmp_path / "conan.yaml"), unmatched]
