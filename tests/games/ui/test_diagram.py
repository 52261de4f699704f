import itertools
import random

import pytest
from pygame import Rect

from games.engine.brains.conditions import holds
from games.engine.brains.kinds.machine import encloses, transition_results
from games.ui.inspector import conditions
from games.ui.inspector.machine.layout import lay_out
from games.ui.inspector.machine.routing import Router


def random_outline(count, nesting, seed):
    rng, states = random.Random(seed), []
    for number in range(count):
        parent = rng.choice(states)["name"] if states and rng.random() < nesting else None
        name = f"{parent}/s{number}" if parent else f"s{number}"
        states.append({"name": name, "parent": parent, "initial": number == 0})
    for state in states:
        state["transitions"] = [{"to": rng.choice(states)["name"]} for _ in range(2)] + [{"to": None}]
    return {"states": states, "any": [{"to": states[-1]["name"]}]}


CASES = [(1, 0, 0), (6, 0, 1), (12, 0.5, 2), (30, 0, 3), (30, 0.6, 4), (200, 0.3, 5), (60, 0.97, 6)]


@pytest.mark.parametrize("case", CASES)
def test_boxes_lie_inside_their_parents_and_clear_of_all_others(case):
    layout = lay_out(random_outline(*case), 45, lambda name: 9)
    assert len(layout.boxes) == case[0] + 1
    for (outer, first), (inner, second) in itertools.combinations(layout.boxes.items(), 2):
        assert first.contains(second) if encloses(outer, inner) else not first.colliderect(second)
    assert Rect(0, 0, layout.width, layout.height).contains(Rect.unionall(first, list(layout.boxes.values())))


@pytest.mark.parametrize("case", CASES)
def test_arrows_join_their_boxes_in_straight_runs_that_cross_no_state(case):
    layout = lay_out(random_outline(*case), 45, lambda name: 9)
    router = Router(layout)
    leaves = [
        box.inflate(-1, -1).move(1, 1) for name, box in layout.boxes.items() if name not in layout.parents
    ]
    for link in layout.links[:60]:
        corners = router.route(link)
        for name, (x, y) in zip(link, (corners[0], corners[-1]), strict=True):
            box = layout.boxes[name]
            assert box.left <= x <= box.right and box.top <= y <= box.bottom
            assert x in (box.left, box.right) or y in (box.top, box.bottom)
        for start, end in itertools.pairwise(corners):
            assert start[0] == end[0] or start[1] == end[1]
            assert not any(box.clipline(start, end) for box in leaves)


def test_a_condition_gets_a_slot_after_each_name_and_breaks_between_clauses():
    text = "not(Visible)or distance*2<=1e3 and team.plan == 1"
    pieces = conditions.typeset(text, text, 290, 1.0)
    assert [piece.text for piece in pieces if piece.is_value] == ["visible", "distance", "team.plan"]
    assert [piece.text for piece in pieces if piece.x == 0][-1] == "and team.plan"
    assert holds(text, {"visible": 1, "distance": 500, "team.plan": 1})
    assert not holds(text, {"visible": 1, "distance": 501, "team.plan": 1})


@pytest.mark.parametrize(
    ("thoughts", "marks"),
    [({"tested": {"near": "10"}}, [True, False]), ({"tested": {}}, [None, None]), ({}, [False, True])],
)
def test_a_transition_is_marked_as_the_machine_found_it_unless_the_replay_does_not_say(thoughts, marks):
    transitions = [{"when": "distance > 17"}, {"when": "distance <= 17"}]
    assert transition_results(thoughts, "near", transitions, {"distance": 17.0}) == marks  # 17.001 in 16 bits
