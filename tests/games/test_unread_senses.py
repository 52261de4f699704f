"""A sense is shown only once it has been read, and what is shown is a real reading."""

import csv

import numpy as np
import pytest

from games.app.catalogue import GAMES, load_game
from games.app.cli import run
from games.app.screens.playback.watch import Watch
from games.engine.brains.seating import new_match
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.hexwar.records import CAPITAL, NOBODY
from tests.games.recordings import record


@pytest.mark.parametrize("name", GAMES)
def test_an_agent_has_sensed_from_its_first_decision_on(name):
    game = load_game(name)
    match = new_match(game, build_setup(game, Request((), seed=1)), range(1))
    decided = np.zeros(len(match.setup.agents), bool)
    for _ in range(14):
        assert list(map(match.frame().has_sensed, range(len(decided)))) == decided.tolist()
        decided |= match.world.deciding()[0]
        match.step(wait=True)


def test_the_table_leaves_senses_blank_until_they_are_read(tmp_path):
    replay = record("hexwar", "balanced", "balanced", frames=2)
    assert run(["replay", "export", str(replay.path), str(tmp_path / "a.csv")]) == 0
    with (tmp_path / "a.csv").open(encoding="utf-8", newline="") as file:
        assert [row["sense.turn"] for row in csv.DictReader(file)] == ["", "", "1", "", "1", ""]


def test_the_decision_that_ends_a_turn_of_hexwar_sees_the_largest_region():
    game = load_game("hexwar")
    match = new_match(game, build_setup(game, Request(("balanced", "balanced"), seed=1)), range(1))
    battle = match.world.battles[0]
    while battle.seat == 0:
        hexes, region = battle.hexes.copy(), battle.region
        match.step(wait=True)
    capitals = hexes[(hexes["owner"] == 0) & (hexes["piece"] == CAPITAL)]
    largest = capitals[capitals["size"].argmax()]
    senses = dict(zip(game.vocabulary.senses, match.frame().senses[0].tolist(), strict=True))
    assert region == NOBODY
    assert [senses[name] for name in ("size", "money", "income")] == list(
        largest[["size", "money", "income"]].item()
    )
    assert not any(value for name, value in senses.items() if name.startswith("can_"))


def test_the_inspector_shows_no_senses_before_the_first_decision(bare_robot):
    replay = record("hexwar", "balanced", "balanced", frames=2)
    bare_robot.window.push(Watch(bare_robot.window, load_game("hexwar"), replay))
    bare_robot.press("space", "home")
    bare_robot.press("tab")
    assert bare_robot.sees("It has not decided yet") and "money" not in bare_robot.words()
