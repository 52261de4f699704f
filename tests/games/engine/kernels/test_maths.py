import math

import numpy as np
import pytest

from ai.rng import CounterRng
from games.engine.kernels import maths, tiles
from games.engine.kernels.rays import rays

ROOM = np.pad(np.zeros((3, 4), bool), 1, constant_values=True)  # floor from 3 to 15 across, 3 to 12 down
PILLARED = ROOM.copy()
PILLARED[2, 3] = True  # from 9 to 12 across, 6 to 9 down


def test_the_polynomials_agree_with_the_platform():
    for angle in np.linspace(-700, 700, 1999):
        x, y = math.cos(math.radians(angle)), math.sin(math.radians(angle))
        assert (maths.cos(angle), maths.sin(angle)) == pytest.approx((x, y), abs=1e-9)
        assert maths.direction(3 * x, 3 * y) == pytest.approx(math.degrees(math.atan2(y, x)), abs=1e-5)


def test_a_kernel_rolls_as_the_dice_do():
    rng = CounterRng.seeded(5)
    assert maths.uniform(rng.keys[0], 7, 9) == rng.uniform(7, 9)[0]


@pytest.mark.parametrize(
    ("direction", "limit", "expected"),
    [((1.0, 0.0), 99.0, 5), ((-1.0, 0.0), 99.0, 1), ((0.6, 0.8), 99.0, 6.25), ((1.0, 0.0), 2.0, 2)],
)
def test_a_ray_stops_at_the_first_wall(direction, limit, expected):
    assert tiles.ray(PILLARED, 4.0, 7.0, *direction, limit) == pytest.approx(expected)


def test_many_rays_go_exactly_as_far_as_each_would_alone():
    rng = np.random.default_rng(0)
    x, y, limits = rng.uniform(-1, 17, (3, 500)).round(1)  # some start on a grid line, in a wall or outside
    angles = np.radians(rng.integers(24, size=500) * 15)
    dx, dy = np.cos(angles).round(12), np.sin(angles).round(12)
    alone = [tiles.ray(PILLARED, *each) for each in zip(x, y, dx, dy, abs(limits), strict=True)]
    assert rays(PILLARED, x, y, dx, dy, abs(limits)).tolist() == alone
    assert len(set(alone)) > 80


def test_multiplying_finds_the_same_tile_as_dividing_on_both_sides_of_every_line():
    lines = np.arange(1, 3000) * tiles.TILE
    places = np.concatenate([np.nextafter(lines, 0), lines])
    assert (np.floor(places * tiles.PER_METRE) == np.floor(places / tiles.TILE)).all()


def test_a_disc_is_pushed_off_a_side_and_round_a_corner():
    assert tiles.push_out(PILLARED, 8.5, 7.0, 1.0) == (8, 7)
    assert tiles.push_out(PILLARED, 8.7, 5.6, 1.0) == pytest.approx((8.4, 5.2))
    assert tiles.push_out(ROOM, 3.2, 3.1, 1.0) == (4, 4)


def test_a_ray_touches_a_disc_in_its_way_only():
    assert tiles.touch(10.0, 3.0, 1.0, 0.0, 5.0) == 6
    assert tiles.touch(10.0, 6.0, 1.0, 0.0, 5.0) == tiles.touch(-10.0, 0.0, 1.0, 0.0, 5.0) == math.inf
