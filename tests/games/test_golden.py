"""Playthroughs that tuning must not change.

If you mean to change one, by its rules or its brains, write the new digest here. Where old commands would now
lead to other frames, raise the game's `rules_version` too.
"""

import pytest

from games.app.catalogue import GAMES, load_game
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, summarise
from games.engine.setup import Request

# No networks: their last bits depend on the processor.
GOLDEN = [
    ("tanks", "fsm bt", "depot", 250, "1eabb2767cab90f014f36740f253b9d0"),
    (
        "tanks",
        "stack+inertial concurrent+probabilistic hierarchical+random",
        "random",
        6,
        "0107d92e1f73d89ca29aac156926d2ea",
    ),
    ("flags", "bt fsm", "yard", 2, "17d7780ba0e089c08afcd7270820dbb0"),
    ("hexwar", "aggressive defensive balanced", "medium", 4, "172a4f22a3bf380f0a96ef612f2c0c59"),
    ("squad", "loyal emotional", "courtyard", 2, "20f0fc0986ed0bb9256cc99c5eb53e93"),
    ("evacuation", "nearest", "office", 1, "6efdc424fc3419a44a3df8d7b4f5ca8d"),
]


@pytest.mark.parametrize(("name", "brains", "map_name", "rounds", "digest"), GOLDEN)
def test_a_playthrough_ends_as_it_always_has(name, brains, map_name, rounds, digest):
    game = load_game(name)
    setup = build_setup(game, Request(tuple(brains.split()), map_name, seed=1))
    assert summarise(setup, play_rounds(game, setup, rounds))["digest"] == digest


def test_every_game_has_one():
    assert {name for name, *_ in GOLDEN} == set(GAMES)
