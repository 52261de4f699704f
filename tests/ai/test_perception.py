import numpy as np
import pytest

from ai.perception import MEMORY, NO_TARGET, fade, hears, in_cone, notice, select_target


@pytest.mark.parametrize(
    ("point", "seen"), [(9 + 0j, True), (11 + 0j, False), (5 + 8j, True), (4 + 8j, False), (-1 + 0j, False)]
)
def test_a_cone_of_120_degrees_has_a_reach_and_an_edge(point, seen):
    assert in_cone(0j, 1 + 0j, point, 10.0, 0.5) == seen


def test_a_sound_is_heard_as_far_as_it_carries():
    assert hears(0j, 3 + 4j, 5.1)
    assert not hears(0j, 3 + 4j, 4.9)
    assert not hears(0j, 0j, 0.0)


def test_what_was_seen_is_remembered_for_its_span_and_no_longer():
    memories = np.zeros(1, MEMORY)
    notice(memories[0], 5j, 1 + 0j, True, 3.0)
    fade(memories[0], 2.5)
    assert (memories[0]["position"], memories[0]["visible"]) == (5j, False)
    assert select_target(memories, 0j, NO_TARGET, 0.0) == 0
    fade(memories[0], 0.5)
    assert select_target(memories, 0j, 0, 0.0) == NO_TARGET


def test_the_target_is_the_nearest_in_sight_unless_the_present_one_is_nearly_as_near():
    memories = np.zeros(3, MEMORY)
    for memory, distance, seen in zip(memories, (2, 10, 8), (False, True, True), strict=True):
        notice(memory, complex(distance), 0j, seen, 3.0)
    assert select_target(memories, 0j, NO_TARGET, 3.0) == 2
    assert select_target(memories, 0j, 1, 3.0) == 1
    assert select_target(memories, 0j, 1, 1.0) == 2
