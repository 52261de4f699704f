import numpy as np
import pytest
from scipy.sparse import csgraph

from ai.schema import DefinitionError, parse
from games.engine.files import folders
from games.engine.session.requests import build_setup, load_map
from games.engine.setup import MapFile, Request
from games.tanks.arena import Arena
from games.tanks.maps import TankMap, random_map
from tests.games.tanks.range import GAME

SHIPPED = [load_map(GAME, name).body["tiles"] for name in ("open", "depot", "maze", "ruins")]


@pytest.mark.parametrize("tiles", [*SHIPPED, *(random_map(seed).tiles for seed in range(6))])
def test_a_map_is_the_same_from_both_ends_and_so_are_its_paths(tiles):
    assert tiles.strip() == tiles.strip()[::-1]
    arena = Arena(tiles)
    last, floor = arena.solid.size - 1, np.flatnonzero(~arena.solid)
    steps = arena.routes.step_back[np.ix_(floor, floor)]
    mirrored = last - steps[::-1, ::-1]
    # Only a path that has its own twin for a rival can still be a tie.
    assert (steps == mirrored)[steps >= 0].mean() > 0.98
    (left, count), (right, other_count) = arena.spawn_tiles(0, 2), arena.spawn_tiles(1, 2)
    assert set(left[:count]) == set(last - right[:other_count])


@pytest.mark.parametrize("tiles", [*SHIPPED, random_map(1, 13, 8).tiles])
def test_the_paths_are_those_of_scipys_dijkstra(tiles):
    arena = Arena(tiles)
    neighbours, lengths = arena._links()
    graph = np.full(arena.routes.distance.shape, np.inf)
    np.put_along_axis(graph, neighbours, lengths, axis=1)
    floor = np.flatnonzero(~arena.solid)
    distance, before = csgraph.dijkstra(graph, indices=floor, return_predecessors=True)
    assert (arena.routes.distance[floor] == distance.astype(np.float32)).all()
    assert (arena.routes.step_back[floor] == before.clip(-1)).all()


@pytest.mark.parametrize("name", folders.shipped("tanks", "maps"))
def test_a_shipped_map_passes_the_floor_check_that_a_match_skips(name, monkeypatch):
    monkeypatch.setattr("games.tanks.maps._shipped_tiles", set)
    parse(TankMap, load_map(GAME, name).body)


def test_random_maps_differ_and_have_cover_and_kits():
    maps = {random_map(seed).tiles for seed in range(50)}
    assert len(maps) == 50
    assert all(tiles.count("+") == 2 and sum(map(tiles.count, "#=%")) >= 8 for tiles in maps)


def test_spawns_vary_with_the_seed_and_never_share_a_tile():
    world = GAME.create(
        build_setup(GAME, Request(("idle",) * 8, MapFile("tiny", {"tiles": "....\n" * 4}), 1)), range(40)
    )
    tiles = (world.tanks["x"] // 3 * 100 + world.tanks["y"] // 3).tolist()
    assert all(len(set(row)) == 8 for row in tiles)
    assert len(set(map(tuple, tiles))) > 30


def test_numbered_spawns_are_used_and_swap_each_round():
    world = GAME.create(
        build_setup(GAME, Request(map=MapFile("marked", {"tiles": "2...\n....\n....\n...1"}))), range(2)
    )
    assert (world.tanks["x"] // 3).tolist() == [[4, 1], [1, 4]]


@pytest.mark.parametrize(
    ("tiles", "message"),
    [
        (".....\n....\n.....", "row 2 is 4 tiles long, but the first is 5"),
        (".....\n..x..", "unknown tile 'x' in row 2"),
        (".......\n.....##\n.....#.", "row 3, column 7 is cut off"),
        ("1.3.....\n........", "count up from 1"),
        ("...\n", "at least 16"),
        ("...... ...... ......", r"write `tiles: \|`"),
        ("." * 49 + "\n", "at most 48"),
    ],
)
def test_a_bad_map_says_what_is_wrong(tiles, message):
    with pytest.raises(DefinitionError, match=message):
        parse(TankMap, {"tiles": tiles})
