import sqlite3

import pytest

from games.engine.arrange import arrange
from games.engine.errors import InputError
from games.engine.setup import Request
from games.engine.storage import Storage
from games.tanks.game import Tanks


def test_profiles_are_kept_apart_and_names_stay_text():
    odd = "x'); DROP TABLE y; --"
    Storage().profile(odd, create=True).save("tanks", {"beaten": ["idle"]})
    assert Storage().profile().load("tanks") == {}
    assert Storage().profile(odd.upper()).load("tanks") == {"beaten": ["idle"]}
    assert Storage().profile_names() == [odd, "Player"]


def test_a_misspelt_profile_gets_the_nearest():
    Storage().profile("rusher", create=True)
    with pytest.raises(InputError, match="did you mean 'rusher'"):
        Storage().profile("rushr")


def test_history_lists_the_latest_first(home):
    storage = Storage()
    storage.add_match(
        arrange(Tanks(), Request(seed=1)), "first", home / "replays" / "a.replay", storage.profile()
    )
    storage.add_match(arrange(Tanks(), Request(seed=2)), "second", None)
    assert [(match.seed, match.result) for match in storage.history()] == [(2, "second"), (1, "first")]
    [mine] = storage.history(storage.profile())
    assert (mine.entrants, home / mine.replay) == (["fsm", "bt"], home / "replays" / "a.replay")


def test_a_damaged_database_is_reported_and_left_alone(home):
    home.mkdir()
    (home / "mindfield.db").write_bytes(b"not a database" * 20)
    with pytest.raises(InputError, match=r"mindfield\.db: file is not a database"):
        Storage().profile()
    assert (home / "mindfield.db").read_bytes() == b"not a database" * 20


def test_a_newer_database_is_refused_by_name(home):
    home.mkdir()
    connection = sqlite3.connect(home / "mindfield.db")
    connection.execute("PRAGMA user_version = 9")
    connection.close()
    with pytest.raises(InputError, match="format 9"):
        Storage().profile()
