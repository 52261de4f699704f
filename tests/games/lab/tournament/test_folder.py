"""A tournament changes nothing in its folder but its own results."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from games.app.cli import run

COMMAND = ["tournament", "tanks", "class", "--rounds", "2", "--rules", "short.yaml", "--jobs", "1"]


@pytest.fixture
def out(classroom):
    Path("out").mkdir()
    return Path("out")


def refusal(capsys, *options):
    """The complaint of a command that must leave the folder as it was."""

    def contents():
        return {path: path.read_bytes() for path in Path("out").glob("*")}

    before = contents()
    assert run([*COMMAND, "--out", "out", *options]) == 2
    assert contents() == before
    return " ".join(capsys.readouterr().err.split())


@pytest.mark.parametrize("options", [(), ("--force",), ("--resume",)])
@pytest.mark.parametrize(
    "script",
    [
        "CREATE TABLE rounds (golfer); INSERT INTO rounds VALUES ('a')",
        "CREATE TABLE tournament (city); PRAGMA user_version = 1",
        "CREATE TABLE marks (mark); PRAGMA user_version = 7; PRAGMA journal_mode = WAL",
    ],
)
def test_a_database_of_another_program_is_refused(out, capsys, script, options):
    with closing(sqlite3.connect(out / "results.db")) as database:
        database.executescript(script)
    assert "holds no tournament's results" in refusal(capsys, *options)


@pytest.mark.parametrize("text", ["7", "not a database, " * 100])
def test_force_does_not_replace_another_kind_of_file_of_that_name(out, capsys, text):
    (out / "results.db").write_text(text)
    assert "holds no tournament's results" in refusal(capsys, "--force")


def test_a_picture_is_not_overwritten_unasked(out, capsys):
    (out / "maps.png").write_bytes(b"a photograph")
    assert "maps.png exists" in refusal(capsys)


def test_force_keeps_a_table_that_the_user_added_to_the_results(out):
    assert run([*COMMAND, "--out", "out"]) == 0
    with closing(sqlite3.connect(out / "results.db")) as database:
        database.executescript("CREATE TABLE mine AS SELECT 7")
        assert run([*COMMAND, "--out", "out", "--force"]) == 0
        assert database.execute("SELECT * FROM mine").fetchall() == [(7,)]


def test_resume_is_refused_where_no_tournament_has_begun(classroom, capsys):
    assert "no tournament here to resume" in refusal(capsys, "--resume")
    assert not Path("out").exists()
    Path("out").mkdir()
    with closing(sqlite3.connect("out/results.db")) as database:  # as a run leaves it that is killed at once
        database.executescript("BEGIN EXCLUSIVE; COMMIT")
    assert "no tournament here to resume" in refusal(capsys, "--resume")
