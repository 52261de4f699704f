import numpy as np
import pytest

from games.engine.kernels.tiles import TILE
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from tests.games.tanks.range import GAME, WALLED, Range


def test_a_tank_reaches_full_speed_in_a_second():
    arena = Range((10, 20, 0), (60, 5, 0))
    arena.hold(60, throttle=100)
    assert arena.tanks[0]["speed"] == pytest.approx(12)
    assert arena.tanks[0]["x"] == pytest.approx(10 + 12 * 61 / 120)


def test_the_turret_keeps_its_direction_while_the_hull_turns():
    arena = Range((10, 20, 0), (60, 5, 0))
    arena.hold(30, steer=100)
    arena.hold(30, turret=-50)
    assert (arena.tanks[0]["heading"], arena.tanks[0]["turret"]) == pytest.approx((90, -45))


@pytest.mark.parametrize(("aimed_at", "health"), [(40, 75), (16.8, 100 - 25 / 4), (14.7, 100)])
def test_a_shell_bursts_on_contact_or_at_its_range_and_the_splash_fades(aimed_at, health):
    arena = Range((10, 20, 0), (30, 20, 0))
    arena.shoot(aimed_at)
    assert arena.health == pytest.approx([100, health])
    assert (arena.tanks[1]["x"] > 30) == (health < 100)


def test_a_shell_does_not_pass_through_a_tank_however_fast():
    arena = Range((10, 20, 0), (20, 20, 0), (30, 20, 0), shell_speed=1000)
    arena.shoot(40)
    assert arena.health == pytest.approx([100, 75, 100])


def test_a_wall_stops_both_shell_and_splash():
    arena = Range((10, 20, 0), (28.2, 20, 0), tiles=WALLED, shell_speed=1000)
    arena.shoot(40)
    assert arena.health == [100, 100]


def test_firing_into_a_wall_hurts_the_firer_and_is_no_hit():
    arena = Range((22.8, 20, 0), (60, 5, 0), tiles=WALLED)
    arena.shoot(40)
    assert (arena.health[0], arena.tanks[0]["hits"], arena.tanks[0]["dealt"]) == (75, 0, 0)


def test_only_a_tanks_own_shells_count_as_self_damage():
    places = (22.8, 20, 0), (10, 20, 0), (60, 5, 0)
    arena = Range(*places, tiles=WALLED, sides=("idle+idle", "idle"), push=0)
    arena.shoot(40)  # into the wall in front of it
    arena.shoot(40, tank=1)  # into its team mate
    stats = arena.world.outcome(0).agent_stats
    assert [each["self_damage"] for each in stats] == [25, 0, 0]
    assert stats[0]["damage_taken"] == pytest.approx(50)


@pytest.mark.parametrize(
    ("shooter", "damage", "kind"), [(0, 25, "hit"), (1, 25, "hit"), (1, 100, "destroyed")]
)
def test_a_hit_names_its_shooter(shooter, damage, kind):
    arena = Range((22.8, 20, 0), (10, 20, 0), tiles=WALLED, damage=damage)
    arena.hold(1, shooter, fire=1, range=400)
    while arena.health[0] == 100:
        arena.hold(1, shooter)
    events = arena.world.snapshot(0).events
    assert [(event.agent, event.by) for event in events if event.kind == kind] == [(0, shooter)]


def test_four_hits_a_second_apart_win_the_round():
    arena = Range((10, 20, 0), (25, 20, 0), push=0)
    arena.hold(600, fire=1, range=400)
    outcome = arena.world.outcome(0)
    assert (outcome.winner, outcome.scores) == (0, [1, 0])
    assert outcome.stats["seconds"] == pytest.approx(3 + 13.8 / 30, abs=0.04)
    assert (outcome.agent_stats[0]["accuracy"], outcome.agent_stats[1]["damage_taken"]) == (
        1,
        pytest.approx(100),
    )


def test_a_double_kill_and_a_time_out_are_draws():
    duel, truce = (
        Range((10, 20, 0), (30, 20, 180), damage=100),
        Range((10, 20, 0), (30, 20, 0), round_seconds=2),
    )
    duel.hold(0, tank=1, fire=1, range=400)
    duel.shoot(40)
    truce.hold(200)
    outcomes = [arena.world.outcome(0) for arena in (duel, truce)]
    assert [(outcome.winner, outcome.timed_out) for outcome in outcomes] == [(None, False), (None, True)]
    assert truce.world.clock()[0] == 2


def test_a_team_wins_while_any_of_it_lives():
    arena = Range((10, 20, 0), (10, 30, 0), (30, 20, 0), sides=("idle+idle", "idle"), damage=100)
    arena.tanks[1]["health"] = 0
    arena.shoot(40)
    assert arena.world.outcome(0).scores == [1, 1, 0]


def test_a_kit_repairs_a_hurt_tank_and_comes_back():
    arena = Range((4.5, 37.5, 0), (60, 5, 0), tiles=WALLED)
    arena.hold(5)
    arena.tanks[0]["health"] = 50
    healths = []
    for ticks in (1, 119, 1):
        arena.hold(ticks)
        healths.append(arena.health[0])
    assert healths == [80, 80, 100]


def test_tanks_push_each_other_instead_of_overlapping():
    arena = Range((10, 20, 0), (15, 20, 0))
    arena.hold(120, throttle=100)
    assert arena.tanks[1]["x"] > 17
    assert arena.tanks[1]["x"] - arena.tanks[0]["x"] == pytest.approx(2.4, abs=0.01)


@pytest.mark.parametrize("map_name", ["maze", "ruins", "random"])
def test_wild_driving_never_enters_a_wall(map_name):
    setup = build_setup(GAME, Request(("idle",) * 8, map_name, 1))
    setup.rules.update(speed=25, push=20, damage=1, reload=0.1)
    world, rng = GAME.create(setup, range(8)), np.random.default_rng(0)
    walls = world.arena.centres[world.arena.solid.ravel()]
    for _ in range(40):
        commands = rng.integers(-100, 200, (8, 8, 5), np.int16)
        for _ in range(20):
            world.step(commands)
        spots = np.stack([world.tanks["x"], world.tanks["y"]], axis=-1).reshape(-1, 1, 2)
        gaps = np.linalg.norm(np.maximum(np.abs(spots - walls) - TILE / 2, 0), axis=-1)
        assert gaps.min() > 1.2 - 1e-6
