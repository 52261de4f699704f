"""A match without frames works out only the senses that somebody reads, and goes exactly as it would with all."""

import numpy as np
import pytest

from ai.brain import Sense, Skill, Vocabulary
from games.engine.brains.loading import factory_of, load_brain
from games.engine.brains.seating import new_match
from games.engine.controllers import BrainController
from games.engine.match import Controller, Match
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request
from games.tanks.game import Tanks

GAME = Tanks()
SENSES = list(GAME.vocabulary.senses)


def setup_of(*brains, map_name="depot", seconds=20):
    setup = build_setup(GAME, Request(brains, map_name, seed=5))
    setup.rules["round_seconds"] = seconds
    return setup


def marked(match):
    """Returns the names of the senses that the world is asked for, by slot."""
    told = []
    match.world.limit_senses = told.append
    match.skip_unread_senses()
    return [set(np.compress(column, SENSES)) for column in told[0].reshape(len(SENSES), -1).T]


@pytest.mark.parametrize(
    ("brains", "map_name"),
    [
        ("fsm bt utility goap", "ruins"),
        ("orbiter+classic random+neural", "maze"),
        ("hierarchical stack inertial concurrent probabilistic", "open"),
    ],
)
def test_rounds_end_as_they_do_with_every_sense_and_tick_by_tick(brains, map_name):
    quick, whole = (new_match(GAME, setup_of(*brains.split(), map_name=map_name), range(6)) for _ in "ab")
    quick.play_out()
    while not whole.finished:
        whole.step(wait=True)
    assert list(map(quick.world.checksum, range(6))) == list(map(whole.world.checksum, range(6)))
    assert quick.world.tanks["shots"].sum() > 20


@pytest.mark.parametrize("name", SENSES)
def test_a_sense_that_is_read_alone_has_its_usual_value(name, under_fire):
    world, usual = under_fire
    wanted, row = np.zeros(usual.shape, bool), SENSES.index(name)
    wanted[row, :, 1:] = True
    world.limit_senses(wanted)
    world.kept_senses[:] = np.nan
    readers = world.deciding() & wanted[row]
    assert world.sense()[row][readers].tolist() == usual[row][readers].tolist()
    assert usual[row][readers].any()


@pytest.fixture(scope="module")
def under_fire():
    match = new_match(GAME, setup_of("fsm+bt", "bt+orbiter"), range(20))
    for _ in range(300):
        match.step(wait=True)
    return match.world, match.world.sense().copy()


def test_each_slot_is_marked_for_its_own_brain():
    setup, only = setup_of("idle", "idle"), np.array([[True, False], [False, True]])
    controllers = [
        BrainController(factory_of(GAME, load_brain(GAME, name)), [0, 1], setup, range(2), where)
        for name, where in (("classic", only), ("random", ~only))
    ]
    assert marked(Match(GAME, setup, range(2), controllers)) == [{"distance"}, set(), set(), {"distance"}]


def test_a_controller_that_does_not_say_gets_every_sense_of_everybody():
    class Watcher(Controller):
        def control(self, match, deciding):
            return True

    assert marked(Match(GAME, setup_of("idle", "idle"), range(1), [Watcher()])) == [set(SENSES)] * 2


def test_what_a_skill_needs_is_always_marked():
    game, senses = Tanks(), [Sense(name, "") for name in SENSES]
    game.vocabulary = Vocabulary(senses, [Skill("fire", "gun", "", needs="reloaded and not in_cover")])
    assert marked(Match(game, setup_of("idle", "idle"), range(1))) == [{"reloaded", "in_cover"}] * 2


@pytest.mark.parametrize("large", [1000, 2])
def test_a_round_that_is_recorded_among_others_has_all_its_senses(tmp_path, monkeypatch, large):
    monkeypatch.setattr("games.engine.session.results.LARGE_BATCH", large)
    setup = setup_of("classic", "orbiter", seconds=2)
    results = play_rounds(GAME, setup, 5, record=tmp_path / "a.replay", recorded=2)
    assert [result.number for result in results] == [0, 1, 2, 3, 4]
    alone = new_match(GAME, setup, range(2, 3))
    for frame in Replay(tmp_path / "a.replay"):
        assert frame.senses.tolist() == alone.frame().senses.tolist()
        alone.step(wait=True)
    assert frame.tick == 120
