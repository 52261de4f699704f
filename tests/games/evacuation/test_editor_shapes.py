import pytest
import shapely

from games.evacuation.view.editor import shapes

ROOM = {"walkable": [shapes.rectangle((0, 0), (10, 8))]}


@pytest.mark.parametrize(
    ("click", "area"),
    [
        ((10.2, 4), (10.7, 3.5, 11.5, 4.5)),
        ((3, 0.5), (2.5, -1.5, 3.5, -0.7)),
        ((0, 7.9), (-1.5, 7, -0.7, 8)),  # kept clear of the corner
        ((5, 4), (4.5, 3.5, 5.5, 4.5)),  # a trapdoor
    ],
)
def test_an_exit_at_the_edge_gets_a_porch_that_leads_outwards(click, area):
    plan = shapes.with_way_out(ROOM, click, 1)
    way_out = shapely.Polygon(plan["exits"][0]["area"])
    floor = shapely.union_all([shapely.Polygon(each) for each in plan["walkable"]])
    assert way_out.bounds == area
    assert floor.geom_type == "Polygon" and floor.covers(way_out)


def test_a_door_in_a_bent_wall_keeps_the_bend_and_one_at_its_end_leaves_no_stub():
    plan = ROOM | {"walls": [[[2, 2], [6, 2], [6, 8]]]}
    assert shapes.with_door(plan, (6.2, 5), 1)["walls"] == [[[2, 2], [6, 2], [6, 4.4]], [[6, 5.6], [6, 8]]]
    assert shapes.with_door(plan, (2, 2), 0.8)["walls"] == [[[3, 2], [6, 2], [6, 8]]]
    assert shapes.with_door(plan, (3, 6), 1) == plan


def test_a_click_finds_what_lies_on_top_and_moves_only_that():
    plan = shapes.added(ROOM, "people", {"count": 5, "area": shapes.rectangle((1, 1), (6, 6))})
    plan = shapes.added(plan, "tables", {"shape": "circle", "at": [3, 3], "size": [2, 2]})
    assert [shapes.item_at(plan, spot).layer for spot in ((3, 3), (5, 5), (9, 7))] == [
        "tables",
        "people",
        "walkable",
    ]
    assert shapes.item_at(plan, (20, 0)) is None
    moved = shapes.moved(plan, shapes.item_at(plan, (3, 3)), (1, -0.5))
    assert moved == plan | {"tables": [{"shape": "circle", "at": [4, 2.5], "size": [2, 2]}]}
    assert plan["tables"][0]["at"] == [3, 3]


def test_there_is_one_safe_zone_and_the_last_floor_cannot_be_erased():
    plan = shapes.added(ROOM, "safe_zone", shapes.rectangle((11, 0), (12, 1)))
    plan = shapes.added(plan, "safe_zone", zone := shapes.rectangle((13, 0), (14, 1)))
    assert plan["safe_zone"] == zone
    assert shapes.removed(plan, shapes.item_at(plan, (13.5, 0.5)))["safe_zone"] is None
    assert shapes.removed(plan, shapes.item_at(plan, (5, 5))) == plan
