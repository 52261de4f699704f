import sys

import pytest

from games.engine.command_lines import command_line


@pytest.mark.parametrize(
    ("word", "written"),
    [
        (r"C:\año\mine.yaml@range=12", r"C:\año\mine.yaml@range=12"),
        ("builtin:fsm+bt", "builtin:fsm+bt"),
        ("my tank.yaml", '"my tank.yaml"'),
        (r"Q&A\tank.yaml", r'"Q&A\tank.yaml"'),
        ("tank(1).yaml", '"tank(1).yaml"'),
        ("mine.yaml@range=12,caution=1", '"mine.yaml@range=12,caution=1"'),
        ("R&D\\", r'"R&D\\"'),
        ("", '""'),
    ],
)
def test_on_windows_a_word_is_quoted_if_a_shell_would_act_on_it(word, written, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        command = command_line("mindfield", word)
    assert command == f"mindfield {written}"
