import numpy as np
import pytest
import shapely
import yaml
from scipy.spatial.distance import pdist

from ai.schema import DefinitionError, parse
from games.app.cli import run
from games.evacuation.experiments.headless import HeadlessRun, box
from games.evacuation.floorplan.map_schema import Table
from games.evacuation.floorplan.maps import FloorPlan
from games.evacuation.floorplan.seating import SETBACK, seats_round

ROOM = {
    "walkable": [box(0, 0, 10, 8), box(10, 3.5, 13, 4.5)],
    "exits": [{"area": box(12, 3.5, 13, 4.5)}],
    "people": [{"count": 40, "area": box(0, 0, 8, 8)}],
}


def divided(gap):
    return ROOM | {"obstacles": [box(8.5, -1, 8.6, 4), box(8.5, 4 + gap, 8.6, 9)]}


@pytest.mark.parametrize(
    ("change", "key", "cause"),
    [
        ({"exits": []}, "exits", "no exit"),
        ({"people": []}, "people", "no people"),
        ({"exits": [{"area": box(20, 0, 21, 1)}]}, "area", "exit is not on the walkable floor"),
        ({"walkable": [[[0, 0], [10, 8], [10, 0], [0, 8]]]}, "[0, 0]", "crosses itself at [5, 4]"),
        ({"people": [{"count": 7, "area": [[0, 0], [1, 1], [2, 2]]}]}, "count: 7", "no area"),
        ({"exits": [[[12, 3.5], [12, 4.5]]]}, "exits", "none of the `exits` has any area"),
        ({"obstacles": [[[0, 0], [1, 1, 5], [2, 0]]]}, "[0, 0]", "decimals with a point"),
        ({"obstacles": [box(-1, -1, 20, 20)]}, "walkable", "no floor is left"),
        ({"people": [{"count": 500, "area": box(0, 0, 8, 8)}]}, "500", "500 do not fit"),
        ({"people": [{"count": 200, "area": box(0, 0, 8, 8)}] * 2}, "200", "beside the other people"),
        ({"people": [{"count": 1, "area": box(30, 0, 38, 8)}]}, "30", "no free floor"),
        ({"walls": [[[9, 0], [9, 8]]]}, "count", "sealed in"),
        ({"walls": [[[0, 3], [3, 3], [3, 0]]]}, "count", "sealed in"),
        (divided(0.4), "count", "sealed in"),
        ({"walkable": [box(0, 0, 900, 900)]}, "walkable", "too large"),
        ({"tables": [{"shape": "circel", "at": [3, 3], "size": 1}]}, "circel", "did you mean 'circle'"),
        ({"tables": [{"shape": "circle"}]}, "circle", "`at` and `size`"),
        ({"fires": [{"at": [11, 0]}]}, "11", "free floor"),
    ],
)
def test_a_plan_that_cannot_work_is_refused_with_its_line_and_cause(change, key, cause, tmp_path, capsys):
    path, plan = tmp_path / "plan.yaml", {"kind": "map", "game": "evacuation"} | ROOM | change
    lines = [
        f"{name}: {yaml.safe_dump(value, default_flow_style=True, width=999).splitlines()[0]}"
        for name, value in plan.items()
    ]
    path.write_text("\n".join(lines))
    assert run(["match", "evacuation", "--map", str(path)]) == 2
    message = capsys.readouterr().err
    assert cause in message
    assert key in lines[int(message.partition("plan.yaml:")[2].partition(":")[0]) - 1]


SLIVERS = [
    [[4, 1], [4.00001, 1.5], [4, 2]],
    [[4, 1], [5, 2], [6, 3]],
    [[4, 1], [4, 2], [4, 1]],
    [[4, 1], [4, 2]],
    [[4, 1]] * 4,
    [],
    [[4, 1], [4, 3], [6, 3], [4, 3], [4, 1]],
    [[0, 1], [9, 1.00004], [9, 1], [0, 1.00004]],
]


@pytest.mark.parametrize(
    ("layer", "slivers"),
    [
        ("obstacles", SLIVERS),
        ("walkable", SLIVERS),
        ("exits", SLIVERS),
        ("places", SLIVERS),
        ("tables", [{"outline": each} for each in SLIVERS]),
        ("walls", [[[4, 1], [4, 1]], [[4, 1]], [[4, 1], [4.0001, 1]]]),
        ("doors", [{"line": [[4, 1], [4, 1]]}]),
    ],
)
def test_shapes_of_no_size_are_passed_over(layer, slivers):
    own = ROOM.get(layer, [])
    plan = parse(FloorPlan, ROOM | {layer: own + slivers})
    assert plan.model_dump() == parse(FloorPlan, ROOM).model_dump()
    [doubt] = plan.lint()
    assert doubt.location == (layer, len(own)) and f"{len(slivers)} of the `{layer}`" in doubt.message


def test_a_safe_zone_of_no_size_is_passed_over():
    plan = parse(FloorPlan, ROOM | {"safe_zone": SLIVERS[0]})
    assert (plan.safe_zone, [doubt.location for doubt in plan.lint()]) == (None, [("safe_zone",)])


def test_a_mistake_after_a_sliver_keeps_its_place():
    with pytest.raises(DefinitionError, match="not on the walkable floor") as refusal:
        parse(FloorPlan, ROOM | {"exits": [SLIVERS[0], *ROOM["exits"], box(20, 0, 21, 1)]})
    assert refusal.value.location == ("exits", 2)


@pytest.mark.parametrize("command", [["check"], ["match", "evacuation", "--map"]])
def test_a_sliver_is_warned_of_once_with_its_line(command, tmp_path, capsys):
    path = tmp_path / "plan.yaml"
    rest = yaml.safe_dump(ROOM | {"people": [{"count": 1, "area": box(7, 3, 9, 5)}]})
    path.write_text(f"kind: map\ngame: evacuation\nobstacles: [{SLIVERS[0]}]\n{rest}")
    assert run([*command, str(path)]) == 0
    assert "".join(capsys.readouterr()).count("plan.yaml:3: passed over 1 of the `obstacles`") == 1


def test_a_gap_of_half_a_metre_is_a_way_out():
    assert HeadlessRun(divided(0.5)).stats()["evacuated"] == 40


@pytest.mark.parametrize("area", [box(12.9, 3.5, 12.95, 4.5), box(13, 3.5, 14, 4.5), box(-1, 2, 0, 3)])
def test_an_exit_may_be_drawn_thin_or_against_the_floors_edge(area):
    assert HeadlessRun(ROOM | {"exits": [area]}).stats()["evacuated"] == 40


def test_a_packed_crowd_starts_in_its_areas_and_without_overlap():
    parties = [{"count": 200, "area": box(0, 0, 8, 8)}, {"count": 60, "area": box(4, 0, 10, 4)}]
    people = HeadlessRun(ROOM | {"people": parties}).start()[1].people
    x, y = people["position"].real, people["position"].imag
    assert pdist(np.column_stack([x, y])).min() >= 2 * people["radius"].max()
    assert x[:200].max() <= 8 and x[200:].min() >= 4 and y[200:].max() <= 4


def test_a_round_table_seats_people_evenly_and_facing_its_middle():
    places, facings = seats_round(Table(shape="circle", at=(2, 3), size=(2, 2)).polygon, 6)
    spokes = places - (2 + 3j)
    assert abs(spokes) == pytest.approx(1 + SETBACK, abs=0.02)
    assert abs(np.angle(spokes / np.roll(spokes, 1), deg=True)) == pytest.approx(60, abs=1)
    assert facings == pytest.approx(-spokes / abs(spokes), abs=0.05)


def test_a_square_table_has_chairs_along_its_sides_and_none_at_a_corner():
    places, _ = seats_round(shapely.box(-1, -1, 1, 1), 8)
    out = 1 + SETBACK
    assert set(places.round(2)) == {
        complex(out, along) * 1j**turn for along in (-0.5, 0.5) for turn in range(4)
    }


@pytest.mark.parametrize(
    "table",
    [
        Table(shape="ellipse", at=(0, 0), size=(5, 2), angle=30),
        Table(outline=((0, 0), (0, 4), (1, 4), (1, 1), (4, 1), (4, 0))),
    ],
)
def test_any_outline_gets_chairs_that_stand_back_from_it_and_face_it(table):
    places, facings = seats_round(table.polygon)
    hands = places + facings * (SETBACK + 0.1)
    assert len(places) >= table.polygon.length // 0.9
    assert table.polygon.distance(shapely.points(places.real, places.imag)) == pytest.approx(
        SETBACK, abs=0.02
    )
    assert shapely.contains_xy(table.polygon, hands.real, hands.imag).all()
