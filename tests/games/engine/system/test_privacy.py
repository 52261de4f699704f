import json
import sys
from pathlib import Path

import pytest

from games.app.catalogue import load_game
from games.engine.authoring.starters import write_starter
from games.engine.brains.loading import load_brain
from games.engine.files import folders
from games.engine.system.privacy import with_home, without_home, without_home_in


def log_in(monkeypatch, home, user="student"):
    for variable, value in {"HOME": home, "USERPROFILE": home, "LOGNAME": user}.items():
        monkeypatch.setenv(variable, str(value))


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ('File "/home/student/ai/mine.py", line 3', 'File "~/ai/mine.py", line 3'),
        ("nothing is in /home/student.", "nothing is in ~."),
        ("/home/student/a.py+/home/student/b.py", "~/a.py+~/b.py"),
        ("file:///home/student/a.py", "file://~/a.py"),
        ("~student/a.py", "~/a.py"),
        ("/media/student/stick/a.py", "/media/$USER/stick/a.py"),
        ("/backup/home/student/a.py", "/backup/home/$USER/a.py"),
        ("../../home/student/a.py", "../../home/$USER/a.py"),
    ],
)
def test_the_home_folder_and_a_folder_with_the_users_name_are_hidden(monkeypatch, text, private):
    log_in(monkeypatch, "/home/student/")
    assert without_home(text) == private
    assert without_home(private) == private


@pytest.mark.parametrize(
    "text",
    ["/home/student2/a.py", "/home/student.one/a.py", "student beats bt", "class/student", "student/a.py"],
)
def test_other_folders_and_a_brain_with_the_users_name_stay(monkeypatch, text):
    log_in(monkeypatch, "/home/student")
    assert without_home(text) == text


@pytest.mark.parametrize(
    ("text", "private"),
    [
        (r"C:\Users\Student One\a.py", r"~\a.py"),
        (r"No such file: 'C:\\Users\\Student One\\a.py'", r"No such file: '~\\a.py'"),
        ("WindowsPath('c:/users/student one/a.py')", "WindowsPath('~/a.py')"),
        ("file:///C:/Users/Student%20One/a.py", "file:///~/a.py"),
        (r"D:\STUDENT\a.py", r"D:\$USER\a.py"),
    ],
)
def test_windows_writes_a_folder_in_many_ways(monkeypatch, text, private):
    log_in(monkeypatch, r"C:\Users\Student One")
    monkeypatch.setattr(sys, "platform", "win32")
    assert without_home(text) == private


@pytest.mark.parametrize("spell", [str, repr, ascii, json.dumps, lambda path: repr(path.encode())])
def test_a_name_with_an_accent_is_found_however_it_is_escaped(monkeypatch, spell):
    log_in(monkeypatch, "/home/élève")
    assert without_home(spell("/home/élève/a.py")) == spell("~/a.py")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_every_name_of_a_home_behind_a_link_is_hidden(monkeypatch, tmp_path):
    (real := tmp_path / "disk7").mkdir()
    for name in ("link", "SHORT~1"):
        (tmp_path / name).symlink_to(real)
    log_in(monkeypatch, tmp_path / "link")
    monkeypatch.setenv("TEMP", str(tmp_path / "SHORT~1" / "Temp"))
    assert {without_home(f"{tmp_path}/{name}/a.py") for name in ("disk7", "link", "SHORT~1")} == {"~/a.py"}


@pytest.mark.parametrize("home", ["/", "C:\\", ""])
def test_a_home_at_the_top_of_the_disk_hides_nothing(monkeypatch, home):
    log_in(monkeypatch, home)
    text = r"3 / 4 in /usr/lib and C:\Python"
    assert without_home(text) == text


@pytest.mark.parametrize(
    "path", ["/home/student/a.py", "/home/student", "/home/student 2/a.py", "/media/student/a.py", "bt"]
)
def test_a_hidden_path_can_be_found_again(monkeypatch, path):
    log_in(monkeypatch, "/home/student")
    assert Path(with_home(without_home(path))) == Path(path)


def test_keys_and_values_are_hidden_at_any_depth(monkeypatch):
    log_in(monkeypatch, "/home/student")
    assert without_home_in({"/home/student/a": (1.5, ["/home/student/b", None])}) == {
        "~/a": [1.5, ["~/b", None]]
    }


@pytest.mark.parametrize(
    ("own_folder", "starter", "links"),
    [
        ("desk/saves", "desk/work", ["../saves/schemas/tanks.fsm.schema.json"]),
        ("desk/saves", "stick", []),
        ("desk/saves", ".", []),
        ("media/learner/saves", "desk", []),
        ("desk/my saves", "desk", []),
    ],
)
def test_a_starter_links_to_its_schema_only_by_a_path_that_names_nobody(
    monkeypatch, tmp_path, own_folder, starter, links
):
    log_in(monkeypatch, tmp_path / "desk", "learner")
    monkeypatch.setenv("MINDFIELD_HOME", str(tmp_path / own_folder))
    path = tmp_path / starter / "mine.yaml"
    write_starter(load_game("tanks"), "fsm", path)
    assert path.read_text(encoding="utf-8").rstrip().split("$schema=")[1:] == links


@pytest.mark.parametrize(("folder", "name"), [("learner", "brain"), ("learner/first", "first")])
def test_a_network_is_named_after_its_folder_unless_that_is_the_home(monkeypatch, tmp_path, folder, name):
    log_in(monkeypatch, tmp_path / "learner", "learner")
    tanks, path = load_game("tanks"), tmp_path / folder / folders.TRAINED_BRAIN
    folders.write_atomically(path, load_brain(tanks, "builtin:neural").source)
    assert load_brain(tanks, str(path.parent)).name == name
