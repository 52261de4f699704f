"""Personalities, the exits that people know, and what tools and earthquakes do to a crowd."""

import numpy as np
import pytest

from ai.schema import DefinitionError, parse
from games.evacuation import records
from games.evacuation.experiments.headless import HeadlessRun, box
from games.evacuation.floorplan.maps import FloorPlan

WEST, EAST = 0, 1
PRICES = {"sign": 1, "warden": 1, "pillar": 1, "door": 1, "widen": 1, "delay": 1}


def hall(*parties, plan=None, sites=(), **more):
    """A room with a passage at each end. The eastern exit is 23 m from the left wall, and the western 3 m."""
    puzzle = {"budget": 2, "prices": PRICES, "sites": sites, "plan": plan}
    return {
        "walkable": [box(0, 0, 20, 6), box(-3, 2.6, 23, 3.4)],
        "exits": [
            {"name": "west", "area": box(-3, 2.6, -2.5, 3.4)},
            {"name": "east", "area": box(22.5, 2.6, 23, 3.4)},
        ],
        "people": [{"count": 6, "area": box(4, 1, 7, 5), "reaction": 0} | party for party in parties],
        "puzzle": None if plan is None else puzzle,
    } | more


def exits_taken(plan, brain="builtin:nearest"):
    return HeadlessRun(plan, brain).play().people["left_by"]


def guide(tool, x, way):
    return {"tool": tool, "at": [x, 3], "exit": way}


@pytest.mark.parametrize(
    ("party", "plan", "more", "way"),
    [
        ({}, None, {}, WEST),
        ({"knows": ["east"]}, None, {}, EAST),
        ({"knows": []}, None, {}, WEST),
        (
            {"knows": ["east"], "count": 1, "area": box(-1.6, 2.6, -1, 3.4)},
            None,
            {},
            WEST,
        ),  # it sees that one
        ({"knows": ["east"]}, None, {"quakes": [{"time": 1, "rubble": [box(20, 2, 21, 4)]}]}, WEST),
        ({"knows": ["east"]}, [guide("sign", 7, "west")], {}, WEST),
        ({"knows": ["east"]}, [guide("sign", 18, "west")], {}, EAST),  # by then the other is nearer
        ({"knows": ["east"]}, [guide("sign", 0.5, "west")], {}, EAST),  # nobody comes near it
        ({}, [guide("sign", 5.5, "east")], {}, WEST),
        ({}, [guide("warden", 5.5, "east")], {}, EAST),
    ],
)
def test_people_take_the_nearest_exit_that_they_know_unless_a_warden_sends_them(party, plan, more, way):
    assert set(exits_taken(hall(party, plan=plan, **more))) == {way}


def test_a_wall_hides_a_sign_and_a_table_does_not():
    party, plan = {"knows": ["east"], "area": box(4, 0, 7, 2)}, [guide("sign", 7, "west")]
    assert set(exits_taken(hall(party, plan=plan, walls=[[[3, 2.4], [12, 2.4]]]))) == {EAST}
    tables = [{"outline": box(3, 2.3, 12, 2.5), "seats": 0}]
    assert set(exits_taken(hall(party, plan=plan, tables=tables))) == {WEST}


@pytest.mark.parametrize(("patience", "diverts"), [(0, True), (1, False)])
def test_the_impatient_leave_a_queue(patience, diverts):
    party = {"count": 30, "area": box(0, 0, 6, 6), "patience": patience, "boldness": 0.5, "conformity": 0}
    assert (exits_taken(hall(party), "builtin:individual") == EAST).any() == diverts


@pytest.mark.parametrize(("conformity", "way"), [(0, WEST), (1, EAST)])
def test_a_conformist_follows_the_others_to_a_further_exit(conformity, way):
    others = {"count": 20, "area": box(5, 1, 9, 5), "knows": ["east"], "conformity": 0, "boldness": 0.5}
    one = {
        "count": 1,
        "area": box(7, 2.5, 8, 3.5),
        "conformity": conformity,
        "boldness": 0.5,
        "reaction": 0.4,
    }
    assert exits_taken(hall(others, one), "builtin:individual")[-1] == way


@pytest.mark.parametrize(("boldness", "pace"), [(0, records.HURRY), (0.5, records.WALK), (1, records.PUSH)])
def test_the_timid_hurry_and_the_bold_shove(boldness, pace):
    party = {"count": 15, "knows": ["west"], "boldness": boldness, "patience": 0, "conformity": 0}
    run = HeadlessRun(hall(party), "builtin:individual")
    assert max(simulation.people["pace"].max() for simulation in run.ticks()) == pace


def test_a_frame_tells_the_inspector_what_a_person_is_like_and_what_it_knows():
    match, _ = HeadlessRun(hall({"knows": ["east"], "patience": 0.25}, {})).start()
    match.step()
    frame, names = match.frame(), list(match.game.vocabulary.senses)
    notes = [frame.thoughts[person]["personality"]["note"] for person in (0, 6)]
    assert notes == ["It knows only these exits: east.", "It knows every exit."]
    assert frame.senses[[0, 6], names.index("known_exits")].tolist() == [1, 2]
    patience = frame.senses[:, names.index("patience")]
    assert set(patience[:6]) == {0.25} and len(set(patience[6:])) > 3
    assert frame.thoughts[0]["personality"]["traits"] == ["patience", "boldness", "conformity"]


def test_a_later_alarm_holds_back_only_its_own_area_and_a_warden_rouses_people_at_once():
    parties = ({"reaction": 2}, {"reaction": 2, "area": box(14, 1, 17, 5)})
    sites = [{"name": "right", "tool": "delay", "area": box(10, 0, 20, 6), "seconds": 5}]
    for plan, times in (
        ([{"tool": "delay", "site": "right"}], [2, 7]),
        ([guide("warden", 15.5, "east")], [2, 0]),
    ):
        noticed = HeadlessRun(hall(*parties, plan=plan, sites=sites)).play().people["noticed_at"]
        assert noticed == pytest.approx(np.repeat(times, 6))


def test_a_new_door_cuts_a_wall_and_a_pillar_takes_floor():
    sites = [{"name": "gap", "tool": "door", "area": box(9.5, 0, 10.5, 1.2)}]
    plans = ([], [{"tool": "door", "site": "gap"}], [{"tool": "pillar", "at": [15, 3]}])
    floors = [hall({}, plan=plan, sites=sites, walls=[[[10, 0], [10, 4]]]) for plan in plans]
    plain, opened, pillared = (HeadlessRun(floor).start()[1].plan.floor.area for floor in floors)
    assert (opened - plain, plain - pillared) == pytest.approx((1.1 * 0.2, np.pi / 4), abs=0.02)


def test_an_earthquake_sounds_the_alarm_and_hurts_those_under_its_rubble_who_still_get_out():
    quakes = [{"time": 1, "rubble": [box(3, 0, 8, 6)]}]
    simulation = HeadlessRun(hall({}, {"area": box(12, 1, 15, 5)}, quakes=quakes, alarm=60)).play()
    assert simulation.building.alarm_at == 1
    assert simulation.hurt.tolist() == [True] * 6 + [False] * 6
    assert (simulation.people["out_at"] > 1).all()


@pytest.mark.parametrize(("place", "counts"), [((1.5, 3), True), ((-1, 3), True), ((15, 1), False)])
def test_a_crate_counts_only_if_it_is_in_somebodys_way(place, counts):
    match, simulation = HeadlessRun(hall({})).start()
    match.apply_world_command(records.order(records.DROP_CRATE, *place))
    while match.tick < 60:
        match.step()
    assert (simulation.building.crate_down.sum(), match.frame()["crate_in_the_way"].sum()) == (1, counts)


@pytest.mark.parametrize(
    ("party", "plan", "cause", "location"),
    [
        ({"knows": ["eats"]}, None, "did you mean 'east'", ("people", 0, "knows")),
        ({}, [guide("sign", 5, "wets")], "did you mean 'west'", ("puzzle", "plan", 0, "exit")),
        ({}, [guide("sign", 50, "west")], "no free floor", ("puzzle", "plan", 0, "at")),
        (
            {},
            [guide("sign", x, "west") for x in (1, 2, 3)],
            "costs 3, and the budget is 2",
            ("puzzle", "plan"),
        ),
        ({}, [guide("sign", 1, "west")] * 2, "twice", ("puzzle", "plan", 1)),
        ({}, [{"tool": "door", "site": "back"}], "unknown site", ("puzzle", "plan", 0, "site")),
        ({}, [{"tool": "sign", "at": [1, 1]}], "`at`, `exit`", ("puzzle", "plan", 0)),
        ({}, [{"tool": "pillar", "at": [x, 3]} for x in (0, 20)], "sealed in", ("people", 0)),
    ],
)
def test_a_mistake_in_a_puzzle_is_refused_with_its_place(party, plan, cause, location):
    with pytest.raises(DefinitionError, match=cause) as refusal:
        parse(FloorPlan, hall(party, plan=plan))
    assert refusal.value.location == location
