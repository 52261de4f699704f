import json
import threading

import numpy as np
import pytest

from ai.schema import parse
from games.app.background_tasks import running_background_tasks
from games.engine.errors import InputError
from games.engine.progression import progression_of
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation import pool, settings
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.candidates import COLUMNS
from games.hexwar.adaptation.pool import Pool, maintain, note_played
from games.hexwar.maps import HexMap
from tests.games.hexwar.scenes import GAME, rules


@pytest.fixture(autouse=True)
def small_pools(monkeypatch):
    small = settings.load_adaptation().model_copy(
        update={"pool_maps": 10, "first_maps": 4, "evolve_every": 2}
    )
    monkeypatch.setattr(pool, "load_adaptation", lambda: small)


def small(players=2, seed=1):
    return Pool(Storage(), rules(), "small", players, seed)


def names(of):
    return of.candidates().names


def test_what_is_kept_of_a_map_describes_that_map():
    maps = small(3)
    maps.stock(5)
    candidates, name = small(3, seed=99).candidates(), names(maps)[3]
    board = parse(HexMap, maps.map_file(name).body).board()
    analysis = analyse(board, rules(), settings.load_adaptation().central_share)
    assert candidates.features["debt"][9:12].tolist() == analysis.seats["debt"]
    assert candidates.table[3, :, COLUMNS.index("diameter")].tolist() == [analysis.board["diameter"]] * 3
    assert maps.thumbnail(name).tolist() == [
        [*cell, owner] for cell, owner in zip(board.cells, board.owners, strict=True)
    ]
    assert names(small(2)) == []


def test_evolution_replaces_the_fifth_with_the_worst_mean_score():
    own = settings.own_personas()
    own.parent.mkdir(parents=True)
    own.write_text("kind: personas\npersonas: {miser: {styles: {spending: 0}, high: {financial_freedom: 1}}}")
    maps = small()
    maps.stock(10)
    before = names(maps)
    # Its best seat scores the higher value for challenge, and 1 − the lower for comfort.
    scores = (1 + np.ptp(maps.candidates().features["financial_freedom"].reshape(10, 2), axis=1)) / 2
    assert maps.mean_score() == pytest.approx(scores.mean())

    note_played(Storage(), before[0])
    note_played(Storage(), "lakeside")
    assert list(maintain(Storage())) == []
    note_played(Storage(), before[1])
    assert len(list(maintain(Storage()))) == 2
    gone = [before.index(name) for name in set(before) - set(names(maps))]
    assert sorted(scores[gone]) == pytest.approx(sorted(scores)[:2])
    assert len(names(maps)) == 10
    assert maps.map_file(before[gone[0]]).body, "a window may still be offering it"
    assert list(maintain(Storage())) == []


def test_two_fillers_at_once_make_no_map_twice():
    slow = small().filling(6)
    next(slow)
    small().stock(3)
    list(slow)
    assert (
        len({json.dumps(small().map_file(name).body) for name in names(small())}) == len(names(small())) == 6
    )


def test_after_the_chores_choosing_a_map_makes_none(monkeypatch):
    assert len(list(progression_of(GAME).background_tasks(Storage()))) == 30
    monkeypatch.setattr(pool, "generate_sized", None)
    assert (
        progression_of(GAME).next_match(Storage().profile(), Request(seed=1)).map.name.startswith("medium-")
    )


def test_a_pool_from_another_version_is_dropped():
    small().stock()
    with Storage().transaction() as database:
        database.execute("UPDATE hexwar_pools SET rules = '{}'")
    assert list(maintain(Storage())) == []
    assert not pool.has_pools(Storage())


def test_background_tasks_go_on_after_one_game_fails_and_stop_with_the_window(monkeypatch):
    monkeypatch.setattr("games.app.background_tasks.progression_of", lambda stub: stub)
    began, threads = threading.Event(), set()

    class Broken:
        def background_tasks(self, storage):
            raise InputError("no")

    class Endless:
        def background_tasks(self, storage):
            while True:
                threads.add(threading.current_thread())
                yield began.set()

    with running_background_tasks([Broken(), Endless()]):
        assert began.wait(300)
    [worker] = threads
    worker.join(300)
    assert not worker.is_alive()


def test_damaged_maps_are_made_again():
    (first := small()).stock()
    with Storage().transaction() as database:
        database.execute("UPDATE hexwar_boards SET features = x'00' WHERE id = 1")
        database.execute("UPDATE hexwar_boards SET body = x'00' WHERE id = 2")
    assert names(small()) == ["small-2", "small-3", "small-4"]
    with pytest.raises(InputError, match="starts afresh"):
        first.map_file("small-2")
    with pytest.raises(InputError, match="has left the pool"):
        first.map_file("small-3")
    (second := small()).stock()
    assert [bool(second.map_file(name).body) for name in names(second)] == [True] * 4
