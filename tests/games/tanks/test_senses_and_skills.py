import pytest

from tests.games.tanks.range import WALLED, Range


def test_senses_of_a_three_four_five_triangle():
    senses = Range((10, 10, 90), (22, 19, 0), (60, 35, 0)).senses()
    expected = {
        "distance": 15,
        "bearing": -53.13,
        "aim_error": 53.13,
        "visible": 1,
        "in_cover": 0,
        "reloaded": 1,
    }
    expected |= {"wall_ahead": 27.8, "wall_right": 5.8, "enemies": 2, "allies": 0, "time_left": 60}
    expected |= {"incoming": 99, "kit_distance": 99, "cover_distance": 99, "enemy_aim_error": 143.13}
    assert {name: senses[name] for name in expected} == pytest.approx(expected, abs=0.01)


def test_a_wall_or_a_team_mate_blocks_the_line():
    walled = Range((19.5, 19.5, 0), (31.5, 19.5, 0), tiles=WALLED).senses()
    assert (walled["visible"], walled["in_cover"], walled["distance"]) == (0, 1, 12)
    assert walled["path_distance"] > 28
    crowded = Range((10, 20, 0), (20, 20, 0), (30, 20, 0), sides=("idle+idle", "idle")).senses()
    assert (crowded["visible"], crowded["allies"], crowded["distance"]) == (0, 1, 20)


@pytest.mark.parametrize(("heading", "seconds", "damage"), [(0, 20 / 30, 25), (30, 99, 0)])
def test_incoming_counts_only_a_shell_that_would_hurt(heading, seconds, damage):
    arena = Range((10, 20, heading), (30, 20, 0))
    arena.hold(1, fire=1, range=400)
    assert (arena.senses(1)["incoming"], arena.senses(1)["incoming_damage"]) == pytest.approx(
        (seconds, damage)
    )
    assert (arena.senses(0)["incoming"], arena.senses(0)["reloaded"]) == (99, 0)


def test_chase_finds_its_way_round_a_wall():
    arena = Range((19.5, 19.5, 0), (31.5, 19.5, 0), tiles=WALLED)
    arena.use(5, "chase")
    assert arena.senses()["distance"] < 4


def test_retreat_backs_away():
    arena = Range((25, 20, 0), (30, 20, 0))
    arena.use(1.5, "retreat")
    assert (arena.tanks[0]["x"] < 17, arena.tanks[0]["heading"]) == (True, pytest.approx(0, abs=1))


def test_circle_goes_round_at_about_the_same_distance():
    arena = Range((23, 21, 90), (33, 21, 0))
    arena.use(3.2, "circle")
    assert arena.tanks[0]["x"] > 38
    assert arena.senses()["distance"] == pytest.approx(10, abs=3)


def test_take_cover_hides_and_stops():
    arena = Range((20, 5, 0), (45, 7, 0), tiles=WALLED)
    assert not arena.senses()["in_cover"]
    arena.use(4, "take_cover")
    assert (arena.senses()["in_cover"], arena.senses()["speed"]) == (1, 0)


def test_fetch_kit_gets_there():
    arena = Range((40, 15, 0), (60, 5, 0), tiles=WALLED, kit_respawn=60)
    arena.tanks[0]["health"] = 10
    arena.use(7, "fetch_kit")
    assert arena.health[0] == 10 + 2 * 30


def test_wander_covers_ground():
    arena, visited = Range((10, 10, 0), (60, 5, 0), tiles=WALLED), set()
    for _ in range(30):
        arena.use(1, "wander")
        visited.add((arena.tanks[0]["x"] // 9, arena.tanks[0]["y"] // 9))
    assert len(visited) > 10


@pytest.mark.parametrize(
    ("skill", "speed", "heading"),
    [
        ("forward", 6, 0),
        ("reverse", -6, 0),
        ("turn_left", 6, -90),
        ("turn_right", 6, 90),
        ("spin", 0, 90),
        ("stop", 0, 0),
    ],
)
def test_the_plain_drives(skill, speed, heading):
    arena = Range((30, 20, 0), (60, 5, 0))
    arena.use(0.5, skill)
    assert (arena.tanks[0]["speed"], arena.tanks[0]["heading"]) == pytest.approx((speed, heading))


@pytest.mark.parametrize("driving", ["forward", "turn_left"])
def test_lead_hits_a_moving_tank_that_aim_misses(driving):
    def damage(turret_skill):
        arena = Range((35, 36, -90), (15, 14, 0))
        arena.use(1.5, turret_skill, driving)
        arena.use(0.1, f"{turret_skill} fire", driving)
        arena.use(1.2, "", driving)
        return 100 - arena.health[1]

    assert damage("lead") > 20
    assert damage("aim") < 5


def test_dodge_escapes_a_shell_that_was_on_target():
    def damage(skill):
        arena = Range((35, 36, -90), (15, 14, 0))
        arena.use(1.5, "lead", "forward")
        arena.use(0.1, "lead fire", "forward")
        arena.use(1.2, "", skill)
        return 100 - arena.health[1]

    assert damage("dodge") < 5 < 20 < damage("forward")
