from dataclasses import replace

import numpy as np
import pytest

from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.progression import progression_of
from games.engine.replay import Replay
from games.engine.session.requests import build_setup, overlay
from games.engine.session.results import play_chunk
from games.engine.session.verify import first_difference
from games.engine.setup import MapFile, Request
from games.engine.storage.user_data import Storage
from games.squad import records
from games.squad.game import Squad
from games.squad.progression import best_scores
from games.squad.rules import ALLY, PLAYER, RUN_SEATS, TICKS_PER_SECOND
from games.squad.run.records import CHOICE, COLUMNS, FIGHT, RAILGUN, RIFLE, SHOTGUN, UPGRADES, WON
from games.squad.view.hud.deeds import deeds_in

GAME = Squad()
HALL = "\n".join(["x" + "." * 18 + "x", "." * 20, ".1........2...#.....", "." * 20])
EAST = {"aim_x": 1000}
ALL_WEAPONS = {"weapons": {"shotgun": {"from_wave": 1}, "railgun": {"from_wave": 1}}}
BRIEF = {  # two small waves, and a weak overseer
    "waves": [{"at_once": 2, "gap": 1, "scout": 2}] * 2,
    "overseer": {"energy": 100},
    "ready_seconds": 0.5,
    "cleared_seconds": 0.5,
    "upgrade_waits": 1,
}


def setup_of(*brains, where="run", **settings):
    setup = build_setup(GAME, Request(brains, where, seed=2))
    return replace(setup, rules=overlay(setup.rules, {"run": settings}))


class Hall:
    """A run in its first wave, in which the director sends nobody. The test plays the player, and nobody else acts."""

    def __init__(self, ally="emotional", player="human", **settings):
        where = MapFile("hall", {"tiles": HALL, "mode": "run"})
        self.match = new_match(GAME, setup_of(player, ally, where=where, **ALL_WEAPONS | settings), range(1))
        self.world = self.match.world
        self.state, self.squad, self.waves = self.world.runs[0], self.world.soldiers[0], self.world.waves[0]
        self.player, self.ally = self.squad[PLAYER], self.squad[ALLY]
        self.state["stage"], self.waves.director._wait = FIGHT, 1e9

    def bring(self, kind, ahead, **fields):
        """Puts a robot so many metres east of the player."""
        robot = next(
            each
            for seat, each in zip(RUN_SEATS, self.squad, strict=True)
            if seat == kind and not each["energy"]
        )
        place = {"position": self.player["position"] + ahead, "energy": 500, "full_energy": 500, "facing": -1}
        for field, value in (place | fields).items():
            robot[field] = value
        return robot

    def run(self, seconds, **controls):
        for _ in range(max(round(seconds * TICKS_PER_SECOND), 1)):
            self.match.commands[:] = 0
            self.match.commands[0, PLAYER] = [controls.get(name, 0) for name in records.CONTROLS]
            self.match.advance()

    def think(self, seconds):
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            self.match.step()

    def fire(self, slot):
        self.run(0.3, **EAST, **{f"slot_{slot + 1}": 1})
        self.run(0, **EAST, shoot=1)
        self.run(0.6, **EAST)

    def feel(self, emotion, level, decay=0.0):
        module = self.world.emotions[ALLY].module
        module.levels.intensity[0, module.names.index(emotion)] = level
        module.tune(emotion, decay=decay)
        self.run(0.5)

    def clear_wave(self):
        self.waves.waiting.clear()
        self.run(3)
        assert self.state["stage"] == CHOICE

    def take(self, name):
        self.state["stage"] = FIGHT
        self.clear_wave()
        column = next(column for column, names in enumerate(COLUMNS) if name in names)
        self.state["offer"][column] = UPGRADES.index(name)
        self.run(2, **{f"slot_{column + 1}": 1})

    @property
    def desprecio(self):
        return self.world.readings["desprecio"][0, ALLY]


@pytest.mark.parametrize(
    ("slot", "cost", "near", "behind", "far"),
    [(RIFLE, 1, 11, 0, 11), (SHOTGUN, 3, 72, 0, 0), (RAILGUN, 4, 62, 62, 62)],
)
def test_each_weapon_has_its_own_use(slot, cost, near, behind, far):
    hall = Hall()
    first, second = hall.bring("brute", 4), hall.bring("gunner", 20)
    hall.fire(slot)
    assert (500 - first["energy"], 500 - second["energy"], 80 - hall.player["ammo"]) == (near, behind, cost)
    hall = Hall()
    distant = hall.bring("brute", 16)
    hall.fire(slot)
    assert 500 - distant["energy"] == far


def test_the_railgun_passes_the_ally_and_stops_at_a_wall():
    hall = Hall()
    before, beyond = hall.bring("gunner", 33), hall.bring("gunner", 45)
    hall.fire(RAILGUN)
    assert (hall.ally["energy"], before["energy"], beyond["energy"]) == (100, 438, 500)


def test_a_bullet_keeps_its_damage_when_the_weapon_changes():
    hall = Hall()
    robot = hall.bring("brute", 16)
    hall.run(0.3, **EAST)
    hall.run(0, **EAST, shoot=1)
    hall.run(0.6, **EAST, slot_3=1)
    assert (hall.state["weapon"][PLAYER], robot["energy"]) == (RAILGUN, 489)


def test_an_empty_weapon_gives_way_to_the_rifle_which_refills_a_little():
    hall = Hall(refill_seconds=0.5, refill_to=3)
    hall.run(0.1, slot_3=1)
    hall.player["ammo"] = 4
    hall.run(0.2, **EAST, shoot=1)
    assert (hall.player["ammo"], hall.state["weapon"][PLAYER]) == (0, RIFLE)
    hall.run(0.8)
    assert hall.player["ammo"] == 2
    hall.run(2)
    assert hall.player["ammo"] == 3


def test_a_weapon_waits_for_its_wave():
    hall = Hall(weapons={})
    hall.run(0.1, slot_2=1)
    assert hall.state["weapon"][PLAYER] == RIFLE
    hall.take("speed")
    hall.run(0.1, slot_2=1)
    assert hall.state["weapon"][PLAYER] == SHOTGUN


@pytest.mark.parametrize(("ahead", "weapon"), [(5, SHOTGUN), (12, RIFLE), (20, RAILGUN)])
def test_a_brain_that_only_knows_shoot_takes_the_weapon_for_the_distance(ahead, weapon):
    hall = Hall("idle", "gunner")
    hall.player["facing"], hall.player["speed"] = 1, 0
    hall.bring("brute", ahead, speed=0)
    hall.think(0.4)
    assert hall.state["weapon"][PLAYER] == weapon


@pytest.mark.parametrize(("facing", "damage"), [(-1, 62 / 4), (1, 62), (1j, 62)])
def test_the_overseer_is_shielded_only_in_front(facing, damage):
    hall = Hall()
    overseer = hall.bring("overseer", 10, facing=facing)
    hall.fire(RAILGUN)
    assert 500 - overseer["energy"] == damage


def test_a_cleared_wave_raises_the_fallen_and_an_upgrade_comes_even_if_nobody_chooses():
    hall = Hall(choice_seconds=2)
    hall.ally["energy"] = hall.player["ammo"] = 0
    hall.clear_wave()
    assert (hall.ally["energy"], hall.player["ammo"]) == (50, 80)
    assert [
        UPGRADES[number] in names for number, names in zip(hall.state["offer"], COLUMNS, strict=True)
    ] == [True] * 3
    hall.run(2)
    assert (hall.state["wave"], np.flatnonzero(hall.waves.taken).tolist()) == (2, [hall.state["offer"][0]])


@pytest.mark.parametrize(
    ("name", "slot", "agent", "field", "value"),
    [
        ("fast_rifle", 1, PLAYER, "reload", 0.18 / 1.7),
        ("heavy_shotgun", 2, PLAYER, "damage", 9 * 1.8),
        ("fast_railgun", 3, PLAYER, "reload", 1.25 / 1.9),
        ("armour", 1, PLAYER, "energy", 170),
        ("speed", 1, PLAYER, "speed", 8 * 1.3),
        ("ally_damage", 1, ALLY, "damage", 11 * 1.8),
        ("ally_armour", 1, ALLY, "energy", 200),
    ],
)
def test_an_upgrade_that_is_taken_twice_adds_up(name, slot, agent, field, value):
    hall = Hall("stoic")
    hall.take(name)
    hall.take(name)
    hall.run(0.1, **{f"slot_{slot}": 1})
    assert hall.squad[agent][field] == pytest.approx(value)


def test_explosions_run_from_robot_to_robot_and_each_kill_pays():
    hall = Hall("stoic")
    for name in ("explosions", "repair", "ammo_drops"):
        hall.take(name)
    last, _, _ = (
        hall.bring("scout", 6 + 5j + 5),
        hall.bring("scout", 6 + 5j, energy=30),
        hall.bring("scout", 6, energy=5),
    )
    hall.player["energy"], hall.player["ammo"] = 50, 11
    hall.fire(RIFLE)
    assert (hall.player["kills"], last["energy"]) == (2, 465)
    assert (hall.player["energy"], hall.player["ammo"]) == (50 + 2 * 4, 10 + 2 * 11)


def test_closeness_heals_only_side_by_side():
    hall = Hall("stoic")
    hall.take("closeness")
    hall.player["energy"] = 50
    hall.run(1)
    hall.ally["position"] = hall.player["position"] + 4
    hall.run(2)
    assert hall.player["energy"] == pytest.approx(54)


def test_only_contento_charges_the_joint_move_and_it_burns_what_is_between_the_friends():
    hall = Hall(joint_charge_seconds=1, joint_seconds=1)
    between, aside = hall.bring("overseer", 12 + 2j), hall.bring("gunner", 38)
    hall.run(2, joint_move=1)
    assert (hall.state["charge"], between["energy"]) == (0, 500)
    hall.feel("contento", 0.9)
    hall.run(1.5)
    assert (hall.state["charge"], hall.state["joint_targets"]) == (1, 1)
    hall.run(0, joint_move=1)
    hall.run(1.2)
    assert (between["energy"], aside["energy"], hall.state["joint_moves"]) == (pytest.approx(430), 500, 1)


def test_desprecio_takes_the_charge_away():
    hall = Hall()
    hall.state["charge"] = 1
    hall.feel("desprecio", 0.9)
    hall.run(0.5, joint_move=1)
    assert (hall.state["charge"], hall.state["joint_moves"]) == (0, 0)


@pytest.mark.parametrize(("level", "relief"), [(0.9, 0.25 * 0.25), (0.3, 0)])
def test_downing_the_allys_hunter_makes_amends_only_while_it_shows_desprecio(level, relief):
    levels = []
    for deeds in (0, 1):
        hall = Hall()
        hall.feel("desprecio", level)
        hall.player["kills_for_partner"] += deeds
        hall.run(0.5)
        levels.append(hall.desprecio)
    assert levels[0] - levels[1] == pytest.approx(relief, abs=0.01)


def test_a_gift_ends_a_mild_desprecio_and_an_upgrade_for_oneself_does_not():
    for upgrade, feeling in (("armour", -1), ("ally_armour", 0)):
        hall = Hall()
        hall.feel("desprecio", 0.5)
        hall.take(upgrade)
        assert min(hall.state["feeling"], 0) == feeling


@pytest.mark.parametrize(("wave", "given", "annoyance"), [(3, 0, 0), (4, 0, 0.25), (4, 1, 0), (7, 1, 0.25)])
def test_the_ally_expects_one_upgrade_in_three(wave, given, annoyance):
    hall = Hall()
    hall.state["upgrades_given"] = given
    hall.run(0.3)
    hall.state["wave"] = wave
    hall.run(0.5)
    assert hall.desprecio == pytest.approx(annoyance, abs=0.02)


def test_the_ally_does_not_blame_a_player_who_takes_long_over_an_upgrade():
    hall = Hall()
    hall.clear_wave()
    hall.run(28)
    assert (hall.state["stage"], hall.desprecio) == (CHOICE, 0)


def test_contento_outlasts_a_slow_choice_of_upgrade():
    hall = Hall()
    hall.feel("contento", 0.8)
    hall.clear_wave()
    hall.run(25)
    assert (hall.state["stage"], hall.state["feeling"]) == (CHOICE, 1)


def test_a_brain_that_never_asks_for_the_joint_move_gets_it_when_it_is_worth_it():
    hall = Hall("idle", "idle", joint_waits=0.2)
    hall.state["charge"] = 1
    hall.bring("gunner", 8, speed=0)
    hall.think(0.5)
    assert hall.state["joint_moves"] == 0
    hall.bring("gunner", 14, speed=0)
    hall.think(0.2)
    assert hall.state["joint_moves"] == 1


def test_a_brief_run_is_won_recorded_and_verified_whatever_its_batch(tmp_path):
    setup, path = setup_of("loyal", "emotional", **BRIEF), tmp_path / "run.replay"
    together = play_chunk(GAME.reference, setup, range(3), path)
    assert together[1:] == play_chunk(GAME.reference, setup, range(1, 3), None)
    outcome, replay = together[0].outcome, Replay(path)
    spare = int(0.2 * (1200 - outcome.stats["seconds"]))
    assert (outcome.winner, outcome.stats["waves"], replay[-1]["stage"]) == (0, 2, WON)
    assert outcome.stats["score"] == outcome.stats["kills"] + 2 * 25 + spare
    assert replay[-1]["upgrades"].sum() == 1
    assert first_difference(GAME, replay) is None

    profile = Storage().profile()
    replay.setup = setup_of("human", "emotional")
    progression_of(GAME).record_result(profile, replay)
    assert (best_scores(profile), len(best_scores(profile, run=True))) == ([], 1)


def test_running_out_of_time_is_a_loss():
    [result] = play_chunk(GAME.reference, setup_of("loyal", "stoic", seconds=2), range(1), None)
    assert (result.outcome.winner, result.outcome.stats["waves"]) == (1, 0)


def test_play_opens_the_run_for_a_person_and_a_match_stays_in_the_arena():
    def map_of(*brains, where=None):
        return progression_of(GAME).next_match(Storage().profile(), Request(brains, where, 1)).map

    assert [map_of(), map_of("human", "stoic"), map_of("loyal"), map_of(where="glacier")] == [
        "run",
        "run",
        None,
        "glacier",
    ]
    assert build_setup(GAME, Request(seed=1)).map.name == "courtyard"


def test_a_fifth_enemy_brain_is_the_overseers():
    setup = setup_of("loyal", "stoic", "brute+gunner+sniper+scout+warden")
    assert [setup.brain_of(agent).name for agent in range(2, len(RUN_SEATS))] == [*RUN_SEATS[2:-1], "warden"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("{waves: []}", "at least 1"), ("{waves: [{at_once: 2, gap: 1, scuot: 1}]}", "did you mean 'scout'")],
)
def test_a_mistake_in_the_waves_is_named_with_its_line(tmp_path, text, message):
    (path := tmp_path / "mine.yaml").write_text(f"kind: rules\nrun: {text}\n")
    with pytest.raises(InputError, match=f"mine.yaml:2: .*{message}"):
        build_setup(GAME, Request(map="run", rules=str(path)))


@pytest.mark.parametrize(
    ("shape", "gates", "late"),
    [
        ("group", 1, [0, 0, 0]),
        ("pincer", 2, [0, 0, 0]),
        ("ring", 3, [0, 0, 0]),
        ("column", 1, [0, 1.1, 2.2]),
        ("screen", 1, [2.5, 0, 0]),
    ],
)
def test_a_waves_shape_says_where_and_when_each_robot_of_a_group_comes(shape, gates, late):
    waves = [{"at_once": 6, "gap": 9, "shape": shape, "sniper": 1, "scout": 2}] * 2
    match = new_match(GAME, setup_of("human", "idle", waves=waves), range(1))
    world = match.world
    world.waves[0].waiting = ["sniper", "scout", "scout"]
    while not world.marks["arriving_ticks"].any():
        match.advance()
    sent = world.marks["arriving_ticks"][0].nonzero()[0]
    assert [RUN_SEATS[agent] for agent in sent] == ["sniper", "scout", "scout"]
    assert world.marks["arriving_ticks"][0, sent] / TICKS_PER_SECOND - 1.2 == pytest.approx(late, abs=0.02)
    places = world.soldiers["position"][0, sent].tolist()
    apart = [all(abs(place - other) > 20 for other in places[:n]) for n, place in enumerate(places)]
    assert sum(apart) == gates


@pytest.mark.parametrize(("energy", "backs_off"), [(90, False), (38, True)])
def test_a_badly_hurt_ally_backs_off_from_the_overseer(energy, backs_off):
    hall = Hall()
    hall.ally["energy"], hall.ally["position"] = energy, hall.player["position"] + 15
    overseer = hall.bring("overseer", 18, speed=0, damage=0, strike_damage=0, energy=2000, full_energy=2000)
    hall.think(1.5)
    assert (abs(hall.ally["position"] - overseer["position"]) > 6) == backs_off


def test_the_end_screen_finds_when_a_gift_was_first_made(tmp_path):
    path = tmp_path / "run.replay"
    brain = tmp_path / "giver.yaml"
    brain.write_text("kind: bt\ngame: squad\ntraits: {role: player}\ntree: {sequence: [upgrade_ally]}\n")
    waves = [{"at_once": 1, "gap": 1}] * 4
    setup = setup_of(str(brain), "emotional", **BRIEF | {"waves": waves, "seconds": 12})
    play_chunk(GAME.reference, setup, range(1), path)
    replay = Replay(path)
    gifts = [index for index, frame in enumerate(replay) for event in frame.events if event.kind == "upgrade"]
    assert [*deeds_in(replay)] == [(gifts[0] // 60, "Gift", "you gave it an upgrade (3 times in all)")]
