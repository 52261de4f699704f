import re

import pytest

from games.engine.errors import InputError
from games.engine.session.requests import build_setup, load_map
from games.engine.setup import Request
from games.hexwar.maps import map_text
from tests.games.hexwar.scenes import GAME, board

GOOD = map_text(board("0C12 0s 1. 1C"), "A test.")


def load(tmp_path, text):
    path = tmp_path / "mine.yaml"
    path.write_text(text)
    return load_map(GAME, str(path))


def test_a_written_map_reads_back(tmp_path):
    hexes = load(tmp_path, GOOD.replace("soldier", "Soldier")).body["hexes"]
    assert hexes[:2] == [
        {"q": 0, "r": 0, "owner": 0, "piece": "capital", "money": 12},
        {"q": 1, "r": 0, "owner": 0, "piece": "soldier", "money": 0},
    ]


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ("{q: 1, r: 0, owner: 1}", ":9: hex (1, 0) is listed twice"),
        ("{q: 9, r: 9, owner: 1}", ":9: hex (9, 9) is cut off"),
        ("{q: 4, r: 0, owner: 6}", ":9: hex (4, 0) has owner 6; owners are 0 to 5"),
        ("{q: 4, r: 0, owner: 3}", "no hex has owner 2"),
        ("{q: 4, r: 0, owner: 2}", "owner 2, who has no region"),
        ("{q: 4, r: 0, owner: 1, piece: capital}", ":9: hex (4, 0) has a second capital"),
        ("{q: 4, r: 0, owner: 0, piece: capital}", "has a capital but touches no other"),
        ("{q: 4, r: 0, owner: 0}\n- {q: 5, r: 0, owner: 0}", "region of 2 hexes with no capital"),
        ("{q: 4, r: 0, owner: 1, money: 3}", "only a capital can hold"),
        ("{q: 4, r: 0, owner: 1, money: -3}", "a treasury holds 0 to 10,000"),
        ("{q: 4, r: 0, owner: 1, piece: nite}", "unknown piece 'nite'"),
        ("{q: 4.5, r: 0, owner: 1}", "q must be a whole number"),
        ("{q: 4, r: 0}", "'owner' is missing"),
    ],
)
def test_a_bad_hex_is_named(tmp_path, extra, message):
    with pytest.raises(InputError, match=re.escape(message)):
        load(tmp_path, f"{GOOD}- {extra}\n")


def test_a_map_needs_two_owners_and_a_sane_size(tmp_path):
    with pytest.raises(InputError, match="at least 2 owners"):
        load(tmp_path, map_text(board("0C 0. 0. 0."), ""))
    with pytest.raises(InputError, match="4 to 2,000 hexes, not 2,001"):
        load(tmp_path, map_text(board(*["0. " * 667] * 3), ""))


def test_the_brains_must_fit_the_map():
    assert len(build_setup(GAME, Request(map="lakeside")).agents) == 2
    with pytest.raises(InputError, match="is for 3 players, not 2"):
        build_setup(GAME, Request(("random", "random"), "atoll"))
    with pytest.raises(InputError, match="no teams"):
        build_setup(GAME, Request(("random+random", "random")))
