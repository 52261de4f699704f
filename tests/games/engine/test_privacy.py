import json
import sys
from pathlib import Path

import pytest

from games.engine.privacy import with_home, without_home, without_home_in


def log_in(monkeypatch, home, user="ann"):
    for variable, value in {"HOME": home, "USERPROFILE": home, "LOGNAME": user}.items():
        monkeypatch.setenv(variable, str(value))


@pytest.mark.parametrize(
    ("text", "private"),
    [
        ('File "/home/ann/ai/mine.py", line 3', 'File "~/ai/mine.py", line 3'),
        ("nothing is in /home/ann.", "nothing is in ~."),
        ("/home/ann/a.py+/home/ann/b.py", "~/a.py+~/b.py"),
        ("file:///home/ann/a.py", "file://~/a.py"),
        ("~ann/a.py", "~/a.py"),
        ("/media/ann/stick/a.py", "/media/$USER/stick/a.py"),
        ("/backup/home/ann/a.py", "/backup/home/$USER/a.py"),
        ("../../home/ann/a.py", "../../home/$USER/a.py"),
    ],
)
def test_the_home_folder_and_a_folder_with_the_users_name_are_hidden(monkeypatch, text, private):
    log_in(monkeypatch, "/home/ann/")
    assert without_home(text) == private
    assert without_home(private) == private


@pytest.mark.parametrize(
    "text", ["/home/anna/a.py", "/home/ann.lee/a.py", "ann beats bt", "class/ann", "ann/a.py"]
)
def test_other_folders_and_a_brain_with_the_users_name_stay(monkeypatch, text):
    log_in(monkeypatch, "/home/ann")
    assert without_home(text) == text


@pytest.mark.parametrize(
    ("text", "private"),
    [
        (r"C:\Users\Ann Lee\a.py", r"~\a.py"),
        (r"No such file: 'C:\\Users\\Ann Lee\\a.py'", r"No such file: '~\\a.py'"),
        ("WindowsPath('c:/users/ann lee/a.py')", "WindowsPath('~/a.py')"),
        ("file:///C:/Users/Ann%20Lee/a.py", "file:///~/a.py"),
        (r"D:\ANN\a.py", r"D:\$USER\a.py"),
    ],
)
def test_windows_writes_a_folder_in_many_ways(monkeypatch, text, private):
    log_in(monkeypatch, r"C:\Users\Ann Lee")
    monkeypatch.setattr(sys, "platform", "win32")
    assert without_home(text) == private


@pytest.mark.parametrize("spell", [str, repr, ascii, json.dumps, lambda path: repr(path.encode())])
def test_a_name_with_an_accent_is_found_however_it_is_escaped(monkeypatch, spell):
    log_in(monkeypatch, "/home/josé")
    assert without_home(spell("/home/josé/a.py")) == spell("~/a.py")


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


@pytest.mark.parametrize("path", ["/home/ann/a.py", "/home/ann", "/home/ann 2/a.py", "/media/ann/a.py", "bt"])
def test_a_hidden_path_can_be_found_again(monkeypatch, path):
    log_in(monkeypatch, "/home/ann")
    assert Path(with_home(without_home(path))) == Path(path)


def test_keys_and_values_are_hidden_at_any_depth(monkeypatch):
    log_in(monkeypatch, "/home/ann")
    assert without_home_in({"/home/ann/a": (1.5, ["/home/ann/b", None])}) == {"~/a": [1.5, ["~/b", None]]}
