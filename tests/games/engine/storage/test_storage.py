import errno
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from games.engine.errors import InputError
from games.engine.replay import Replay, library
from games.engine.session.requests import build_setup
from games.engine.session.series import RecordedSeries
from games.engine.setup import MapFile, Request
from games.engine.storage import user_data
from games.engine.storage.user_data import Storage
from games.engine.system import notices
from games.hexwar.adaptation import history
from games.hexwar.adaptation.game_trace import GameTrace
from games.tanks.game import Tanks


@pytest.fixture(autouse=True)
def no_earlier_notices():
    while notices.take():
        pass


def restart():
    """As if this were a new process."""
    user_data._examined.clear()


def test_profiles_are_kept_apart_and_names_stay_text():
    odd = "x'); DROP TABLE y; --"
    Storage().profile(odd, create=True).save("tanks", {"beaten": ["idle"]})
    assert Storage().profile().load("tanks") == {}
    assert Storage().profile(odd.upper()).load("tanks") == {"beaten": ["idle"]}
    assert Storage().profile_names() == [odd, "Player"]


def test_a_deleted_profile_leaves_its_matches_and_nothing_for_the_next_to_inherit(home):
    stays, goes = (Storage().profile(name, create=True) for name in ("Alpha", "Beta"))
    for profile in (stays, goes):
        profile.save("tanks", {"beaten": ["idle"]})
        Storage().set_setting(f"saved_game.{profile.id}.hexwar", {"replay": profile.name})
        (home / "profiles" / str(profile.id)).mkdir(parents=True)
    Storage().add_match(build_setup(Tanks(), Request(seed=1)), "Beta's", None, goes)
    goes.delete()
    assert (Storage().profile_names(), Storage().saved_games()) == (["Alpha"], {"Alpha"})
    assert (stays.load("tanks"), goes.load("tanks")) == ({"beaten": ["idle"]}, {})
    assert [path.name for path in (home / "profiles").iterdir()] == [str(stays.id)]
    assert (len(Storage().history()), Storage().history(goes)) == (1, [])
    assert Storage().profile("Beta", create=True).id != goes.id


def test_a_misspelt_profile_gets_the_nearest():
    Storage().profile("rusher", create=True)
    with pytest.raises(InputError, match="did you mean 'rusher'"):
        Storage().profile("rushr")


def test_history_lists_the_latest_first(home):
    kept = Storage()
    kept.add_match(
        build_setup(Tanks(), Request(seed=1)), "first", home / "replays" / "a.replay", kept.profile()
    )
    kept.add_match(build_setup(Tanks(), Request(seed=2)), "second", None)
    assert [(match.seed, match.result) for match in kept.history()] == [(2, "second"), (1, "first")]
    [mine] = kept.history(kept.profile())
    assert (mine.entrants, home / mine.replay) == (["fsm", "bt"], home / "replays" / "a.replay")


def test_a_file_that_is_no_database_is_set_aside_once_with_a_notice(home, capsys):
    home.mkdir()
    (home / "mindfield.db").write_bytes(b"not a database" * 20)
    with ThreadPoolExecutor(4) as instances:
        assert set(instances.map(lambda _: Storage().profile().name, range(4))) == {"Player"}
    [aside] = home.glob("mindfield.damaged-*.db")
    assert aside.read_bytes() == b"not a database" * 20
    assert aside.name in notices.take()
    assert notices.take() is None
    assert aside.name in capsys.readouterr().err


def spoil(home, page):
    """Overwrites one page of the database, and returns the damaged file's bytes."""
    data, size = bytearray((home / "mindfield.db").read_bytes()), 4096
    data[(page - 1) * size : page * size] = b"\xff" * size
    (home / "mindfield.db").write_bytes(data)
    restart()
    return data


def first_page_of(table):
    with Storage().transaction() as database:
        return database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()[0]


def rows_of(table):
    with Storage().transaction() as database:
        return database.execute(f"SELECT * FROM {table}").fetchall()


@pytest.mark.parametrize("table", ["profiles", "progress", "settings", "matches"])
def test_the_other_tables_survive_a_spoilt_page(home, table):
    Storage().profile("Alpha", create=True).save("tanks", {"beaten": ["idle"]})
    Storage().set_setting("volume", 0.25)
    data = spoil(home, first_page_of(table))

    assert Storage().setting("volume", 1.0) == (1.0 if table == "settings" else 0.25)
    assert Storage().profile_names() == ["Alpha"]  # the index of names has them too
    beaten = Storage().profile("Alpha").load("tanks")
    assert beaten == ({} if table == "progress" else {"beaten": ["idle"]})
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [data]


def test_salvage_keeps_the_log_of_hexwar_the_titles_and_tables_that_it_has_never_heard_of(home):
    entry = history.PastGame(
        1,
        MapFile("isle", {"hexes": []}),
        0,
        ["easy"],
        "",
        GameTrace("Alpha", [], [0.5], True, False),
        0.5,
        0.2,
    )
    history.add(Storage().profile(), entry)
    library.rename(Path("final.replay"), "The final")
    with Storage().transaction() as database:
        database.execute("INSERT INTO recordings (file, begun) VALUES ('saved.replay', 1)")
        database.executescript(
            """CREATE TABLE "later ""x" (name TEXT PRIMARY KEY, data BLOB) WITHOUT ROWID;
            INSERT INTO "later ""x" VALUES ('a', x'00ff');"""
        )
    spoil(home, first_page_of("settings"))

    assert history.entries(Storage().profile()) == [entry]
    assert library.label(Path("final.replay")).title == "The final"
    assert not library.label(Path("saved.replay")).expendable  # the lost settings may have named it
    assert rows_of('"later ""x"') == [("a", b"\0\xff")]
    assert "was damaged" in notices.take()


@pytest.mark.parametrize("harm", ["two pages", "the end"])
def test_salvage_loses_only_the_rows_on_the_damaged_pages(home, harm):
    rows = [(f"row {number:02} ".ljust(3000, "."),) for number in range(20)]  # a page for each
    with Storage().transaction() as database:
        database.execute("CREATE TABLE long (text TEXT)")
        database.executemany("INSERT INTO long VALUES (?)", rows)
    data = (home / "mindfield.db").read_bytes()
    lost = (5, 12) if harm == "two pages" else (18, 19)
    pages = [data.index(rows[number][0].encode()) // 4096 + 1 for number in lost]
    for page in pages:
        spoil(home, page)
    if harm == "the end":
        os.truncate(home / "mindfield.db", (min(pages) - 1) * 4096)
    assert rows_of("long") == [row for number, row in enumerate(rows) if number not in lost]


def test_a_new_profile_does_not_inherit_from_one_that_was_lost(home):
    Storage().profile("Alpha", create=True).save("tanks", {"beaten": ["idle"]})
    for page in [first_page_of("profiles"), first_page_of("sqlite_autoindex_profiles_1")]:
        spoil(home, page)
    assert Storage().profile("Beta", create=True).load("tanks") == {}


@pytest.mark.parametrize("version", [0, 1])
def test_a_database_of_another_program_is_left_as_it_is(home, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "mindfield.db")) as database:
        database.executescript(f"CREATE TABLE settings (colour); PRAGMA user_version = {version}")
    before = (home / "mindfield.db").read_bytes()
    with pytest.raises(InputError, match="is not Mindfield's"):
        Storage().profile()
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"mindfield.db": before}


def test_a_spoilt_name_of_a_column_counts_as_damage(home):
    Storage().profile("Alpha", create=True)
    path = home / "mindfield.db"
    path.write_bytes(path.read_bytes().replace(b"seed INTEGER", b"sexd INTEGER"))
    restart()
    assert (Storage().history(), Storage().profile_names()) == ([], ["Alpha"])
    assert "was damaged" in notices.take()


def test_damage_while_the_program_runs_costs_one_error(home):
    Storage().profile()
    (home / "mindfield.db").write_bytes(b"not a database" * 20)
    with pytest.raises(InputError, match=r"mindfield\.db: file is not a database"):
        Storage().profile()
    assert Storage().profile().name == "Player"


@pytest.mark.parametrize("value", ["{cut sho", '"loud"', "NaN", "[" * 10_000, b"\xff\x00", "null", "[1]"])
def test_a_damaged_value_is_moved_to_a_table_of_its_own(value):
    profile = Storage().profile()
    with Storage().transaction() as database:
        database.execute("INSERT INTO settings VALUES ('volume', ?), ('shake', 'false')", (value,))
        database.execute("INSERT INTO progress VALUES (?, 'tanks', ?)", (profile.id, value))
    for _ in range(2):
        assert (Storage().setting("volume", 0.5), profile.load("tanks")) == (0.5, {})
    assert Storage().setting("shake", True) is False
    with Storage().transaction() as database:
        assert database.execute("SELECT value FROM damaged").fetchall() == [(value,)] * 2
    assert "the setting 'volume' was damaged" in notices.take()
    assert "the progress of 'Player' in tanks" in notices.take()
    assert notices.take() is None


def test_a_value_must_have_the_shape_that_its_reader_needs():
    Storage().set_setting("keys", {"fire": "space"})
    Storage().set_setting("saved_game.1.hexwar", {"files": []})
    Storage().set_setting("saved_game.2.hexwar", {"replay": "a.replay", "files": [["a.py"], []]})
    Storage().set_setting("profile", " ")
    assert Storage().setting("keys", {}, dict[str, int]) == {}
    assert Storage().saved_games() == {"a.replay"}
    assert Storage().profile().name == "Player"


@pytest.mark.parametrize("code", [errno.EROFS, errno.ENOSPC])
def test_in_a_folder_that_takes_nothing_all_is_read_and_play_goes_on(home, tmp_path, monkeypatch, code):
    Storage(tmp_path / "before").profile("Alpha", create=True)
    (tmp_path / "before").rename(home)
    before, write = (home / "mindfield.db").read_bytes(), Path.write_bytes

    def refuse(path, data):
        if path.is_relative_to(home):
            raise OSError(code, os.strerror(code))
        return write(path, data)

    monkeypatch.setattr(Path, "write_bytes", refuse)
    Storage().set_setting("profile", "alpha")
    assert Storage().profile().name == "Alpha"
    series = RecordedSeries(Tanks(), build_setup(Tanks(), Request(seed=1)))
    series.close()
    assert Replay(series.recording).setup.seed == 1
    assert {path.name: path.read_bytes() for path in home.iterdir()} == {"mindfield.db": before}
    assert f"{home}: {os.strerror(code).lower()}, so no history" in notices.take()


def test_a_newer_database_is_refused_by_name(home):
    home.mkdir()
    connection = sqlite3.connect(home / "mindfield.db")
    connection.executescript("PRAGMA user_version = 9; CREATE TABLE profiles (of_another_kind)")
    connection.close()
    with pytest.raises(InputError, match="format 9"):
        Storage().profile()
