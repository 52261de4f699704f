"""The land, the mission and the creatures. Scenes are staged on a flat meadow cut into a real land."""

import zlib
from dataclasses import replace

import numpy as np
import pytest

from benchmarks.checks.expedition import StuckWatch, walk_through
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.kernels.tiles import TILE
from games.engine.progression import progression_of
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_chunk
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.squad import records
from games.squad.agents.skills import VOCABULARY
from games.squad.expedition.generation import generate, land_for
from games.squad.expedition.land import Biome, GroundType
from games.squad.game import Squad
from games.squad.progression import best_scores
from games.squad.rules import ALLY, EXPEDITION_SEATS, PLAYER

GAME = Squad()
MIDDLE = 757.5 + 757.5j  # of cell 252, 252
MEADOW = np.s_[200:305, 200:305]
BOAR, SPITTER, WOLF, WARDEN = (EXPEDITION_SEATS.index(kind) for kind in ("boar", "spitter", "wolf", "warden"))
OTHER_WOLF = EXPEDITION_SEATS.index("wolf", WOLF + 3)


def expedition(*brains, seed=1, seconds=900, mission="expedition", **request):
    setup = build_setup(GAME, Request(brains, mission, seed, **request))
    setup.rules["expedition"]["seconds"] = seconds
    return setup


class Field:
    """The test plays the player, who cannot fall. The ally is far away, and so is every creature."""

    def __init__(self, mission="expedition"):
        generate.cache_clear()  # the land is about to be changed
        self.match = new_match(GAME, expedition("human", "idle", mission=mission), range(1))
        generate.cache_clear()
        self.world, self.grids = self.match.world, self.match.world.grids
        self.land, self.squad = self.world.lands[0], self.world.soldiers[0]
        self.player = self.squad[PLAYER]
        self.world.rounds["mark"] = 1  # past the camp and its ambush
        self.lay(MEADOW, solid=False, opaque=False, hides=False, height=0, pace=1)
        self.squad["energy"][ALLY + 1 :] = 0
        self.player["position"], self.player["energy"], self.player["full_energy"] = MIDDLE, 1e6, 1e6

    def lay(self, cells, **layers):
        for name, value in layers.items():
            getattr(self.land, name)[cells] = getattr(self.grids, name)[0][cells] = value

    def bring(self, agent, offset, facing=-1):
        creature = self.squad[agent]
        creature["position"] = creature["home"] = MIDDLE + offset
        creature["energy"], creature["facing"] = creature["full_energy"], facing
        return creature

    def run(self, seconds, until=lambda: False, brains=True, **controls):
        for _ in range(round(seconds * 60)):
            self.match.commands[0, PLAYER] = [controls.get(name, 0) for name in records.CONTROLS]
            self.match.step() if brains else self.match.advance()
            if until():
                return True
        return False

    def sees(self, agent):
        self.run(0.2, brains=False)
        return bool(self.world.readings["enemy_visible"][0, agent])

    def skills(self, agent):
        return VOCABULARY.names(self.match.choices[:, 0, agent])

    def gap(self, agent):
        return abs(self.squad["position"][agent] - self.player["position"])

    def go(self, place, **controls):
        """Puts the player there for a moment, and returns the frame that follows."""
        self.player["position"] = place
        self.run(1 / 60, brains=False, **controls)
        return self.match.frame()


@pytest.fixture
def field():
    return Field()


def test_a_land_comes_from_its_seed_and_round_alone():
    first = land_for(expedition(), 0)
    generate.cache_clear()
    again, others = (
        land_for(expedition("idle"), 0),
        [land_for(expedition(), 1), land_for(expedition(seed=2), 0)],
    )
    assert np.array_equal(first.height, again.height) and np.array_equal(first.ground, again.ground)
    assert not any(np.array_equal(first.ground, other.ground) for other in others)


def test_a_seed_gives_the_land_that_it_always_has():
    """Another land would need another `rules_version`, or older replays would not verify."""
    land = land_for(expedition(), 0)
    assert [zlib.crc32(layer.astype(np.uint8).tobytes()) for layer in (land.ground, land.prop)] == [
        2611745850,
        1241256995,
    ]


def test_every_biome_is_there_and_steep_ground_and_deep_water_block():
    land = land_for(expedition(), 0)
    assert land.height.shape == (505, 505)
    assert min((land.biome == biome).mean() for biome in Biome) > 0.02
    assert (
        land.height[land.biome == Biome.HEIGHTS].mean() > 3 * land.height[land.biome == Biome.WOODLAND].mean()
    )
    steep, deep = np.hypot(*np.gradient(land.height, TILE)) > 0.81, land.height < -1
    assert min(land.solid[steep].mean(), land.solid[deep].mean()) > 0.98  # all but the passes and fords
    assert not land.opaque[land.ground == GroundType.DEEP].any()


def test_a_scripted_walker_completes_each_mission_unless_a_door_is_barred():
    world = GAME.create(expedition("human", "stoic"), range(3))
    door = world.lands[2].door
    world.grids.solid[2, int(door.imag / TILE), int(door.real / TILE)] = True
    assert walk_through(world, patience=500).tolist() == [True, True, False]
    outcome = world.outcome(0)
    assert outcome.winner == records.FRIEND_TEAM
    score, kills, relics, seconds = (outcome.stats[key] for key in ("score", "kills", "relics", "seconds"))
    assert score == kills + 100 + 15 * relics + int((900 - seconds) / 5)


def test_the_harshest_land_that_the_rules_allow_can_be_completed():
    setup = expedition("human", "stoic")
    setup.rules["expedition"]["land"] |= {"steepest": 0.2, "ridges": 20, "snow_line": 0}
    setup.rules["expedition"]["land"]["props"] = dict.fromkeys(
        ("valley", "woodland", "forest", "heights"), 0.4
    )
    assert walk_through(GAME.create(setup, range(2))).all()


def test_objectives_count_only_in_turn(field):
    land = field.land
    assert [field.go(place)["objective"] for place in (land.trailhead, land.lair)] == [0, 0]
    assert not field.match.frame()["present"][WARDEN]
    assert field.go(land.door)["objective"] == field.go(land.artefact)["objective"] == 1
    frame = field.go(land.artefact, use=1)
    assert (frame["objective"], frame.events[-1].kind) == (2, "objective")
    assert (frame["energy"][ALLY + 1 : WARDEN] == 100).all()  # the land has woken
    radii = []
    while frame["objective"] == 2:
        marker = complex(*frame["marker"])
        assert abs(marker - land.trailhead) < frame["marker_radius"]
        radii.append(frame["marker_radius"])
        frame = field.go(marker)
    assert radii == [70, 35, 12] and frame["present"][WARDEN]
    assert field.go(land.lair)["objective"] == 3
    field.squad["energy"][WARDEN] = 0
    assert field.go(land.lair)["objective"] == 4 and field.match.finished


def test_snow_slows_friends_and_creatures_alike(field):
    field.lay(MEADOW, pace=field.land.pace[field.land.ground == GroundType.SNOW].max())
    boar = field.bring(BOAR, 14)
    field.run(1.2, move_x=1000)
    assert np.abs([field.player["velocity"], boar["velocity"]]) == pytest.approx(
        [8 * 0.65, 10.5 * 0.65], rel=0.01
    )


@pytest.mark.parametrize("between", [{"height": 2}, {"opaque": True}], ids=["ridge", "tree"])
def test_ridges_and_trees_block_sight_both_ways(field, between):
    field.bring(SPITTER, 18)
    field.player["facing"] = 1
    field.lay(MEADOW, height=2.0 * np.arange(105))  # an even slope hides nothing
    assert field.sees(PLAYER) and field.sees(SPITTER)
    field.lay(MEADOW, height=0)
    field.lay(np.s_[250:255, 255:257], **between)
    assert not field.sees(PLAYER) and not field.sees(SPITTER)


def test_tall_grass_hides_the_player_until_they_are_close_or_fire(field):
    spitter = field.bring(SPITTER, 15)
    assert field.sees(SPITTER)
    field.lay((252, 252), hides=True)
    assert not field.sees(SPITTER)
    spitter["position"] = MIDDLE + 5.5
    assert field.sees(SPITTER)
    spitter["position"] = MIDDLE + 15
    assert field.run(0.3, lambda: field.world.readings["enemy_visible"][0, SPITTER], brains=False, shoot=1)


def test_tall_grass_hides_a_creature_from_brains_and_from_the_screen(field):
    field.bring(SPITTER, 15)
    field.player["facing"] = 1
    field.lay((252, 257), hides=True)
    field.world.soldiers["hidden"][0, SPITTER] = True
    assert not field.sees(PLAYER) and not field.match.frame()["spotted"][SPITTER]
    field.lay((252, 257), hides=False)
    assert field.sees(PLAYER) and field.match.frame()["spotted"][SPITTER]


@pytest.mark.parametrize("creature", [WOLF, BOAR, SPITTER])
@pytest.mark.parametrize("shoot", [0, 1])
def test_a_shot_draws_a_creature_that_would_have_stayed_away(field, creature, shoot):
    field.lay(MEADOW, hides=True)
    field.bring(creature, 46)
    field.player["facing"] = -1
    field.run(0.2, shoot=shoot)
    assert field.run(5, lambda: field.gap(creature) < 20) == bool(shoot)


def test_a_hurt_spitter_flees_stays_away_until_it_has_healed_and_returns(field):
    spitter = field.bring(SPITTER, 12)
    field.player["facing"] = 1
    assert field.run(1, lambda: "shoot" in field.skills(SPITTER))
    spitter["energy"] = 20
    assert field.run(5, lambda: field.gap(SPITTER) > 35)
    field.run(25, lambda: field.gap(SPITTER) < 35 or spitter["energy"] == 80)
    assert field.gap(SPITTER) > 35 and spitter["energy"] == 80
    assert field.run(30, lambda: spitter["fired"])


def test_a_creature_gives_up_far_from_its_den(field):
    wolf = field.bring(WOLF, -60, facing=1)
    field.player["position"] = MIDDLE - 45
    assert field.run(20, lambda: "go_home" in field.skills(WOLF), move_x=1000)
    assert abs(wolf["position"] - wolf["home"]) == pytest.approx(90, abs=2)
    assert field.run(20, lambda: "patrol" in field.skills(WOLF))


def test_all_patrol_and_a_boar_drifts_towards_a_player_that_it_cannot_see(field):
    field.lay(MEADOW, hides=True)
    field.bring(BOAR, 60), field.bring(WOLF, -60), field.bring(SPITTER, 60j)
    gaps = []
    field.run(30, lambda: gaps.append([field.gap(each) for each in (BOAR, WOLF, SPITTER)]))
    assert (np.ptp(gaps, axis=0) > 5).all()
    assert (np.min(gaps, axis=0) < 40).tolist() == [True, False, False]


def test_a_pack_learns_of_prey_from_its_own_blackboard_and_rushes_as_one(field):
    pack = [WOLF, WOLF + 1, WOLF + 2]
    for wolf, offset in zip([*pack, OTHER_WOLF], (15, 45, 45j, -45), strict=True):
        field.bring(wolf, offset)
    field.run(1)
    assert [field.skills(wolf) for wolf in (*pack[1:], OTHER_WOLF)] == [["join_partner"]] * 2 + [["patrol"]]
    assert field.run(8, lambda: all("circle" in field.skills(wolf) for wolf in pack))
    assert field.run(3, lambda: any("charge" in field.skills(wolf) for wolf in pack))
    assert all("charge" in field.skills(wolf) for wolf in pack)
    thoughts = field.match.frame().thoughts
    assert thoughts[WOLF]["board"]["team.rush_at"] > 0 == thoughts[OTHER_WOLF]["board"]["team.rush_at"]


def test_the_warden_roars_up_a_pack_twice_as_it_weakens(field):
    warden, risen = field.bring(WARDEN, 10), []
    for share in (0.9, 0.6, 0.5, 0.3, 0.1):
        warden["energy"] = share * warden["full_energy"]
        field.run(3.5)
        risen.append(int((field.squad["energy"][ALLY + 1 : WARDEN] > 0).sum()))
    assert risen == [0, 3, 3, 6, 6]


def test_far_creatures_think_seldom_and_farther_ones_sleep(field):
    for agent, offset in ((BOAR, 30), (SPITTER, 80), (WOLF, 140)):
        field.bring(agent, offset, facing=1)
    field.run(0.1, brains=False)
    decisions = []
    field.run(1, lambda: decisions.append(field.world.deciding()[0]), brains=False)
    assert np.sum(decisions, axis=0)[[BOAR, SPITTER, WOLF]].tolist() == [10, 2, 0]


@pytest.mark.parametrize("way", [1, -1, 1j, -1j])
def test_walking_straight_at_a_tree_slides_round_it(field, way):
    field.lay((252 + int(way.imag), 252 + int(way.real)), solid=True)
    field.run(1.5, brains=False, move_x=int(1000 * way.real), move_y=int(1000 * way.imag))
    assert ((field.player["position"] - MIDDLE) / way).real > 7  # of 12 m in the open


def test_a_weak_ally_that_knows_of_no_energy_finds_some_and_comes_back_for_the_player():
    match = new_match(GAME, expedition("human", "stoic"), range(1))
    squad = match.world.soldiers[0]
    squad["energy"], squad["energy"][ALLY] = 0, 10
    while squad["energy"][PLAYER] == 0 and match.tick < 60 * 60:
        match.step()
    assert squad["energy"][PLAYER] > 0 and squad["pickups"][ALLY] > 0


def test_a_boar_that_has_lost_the_scent_does_not_dither(field):
    field.lay(MEADOW, hides=True)
    field.bring(BOAR, 25)
    watch = StuckWatch(field.world)
    for _ in range(200):
        field.run(0.1)
        watch.look(field.match.commands)
    assert watch.longest[0, BOAR] < 1.5


def test_a_boar_does_not_lean_on_the_rock_by_which_its_slimmer_prey_stood(field):
    field.lay(np.s_[240:260, 253], solid=True)
    field.player["position"] = stood = MIDDLE + TILE / 2 - field.player["radius"]
    boar = field.bring(BOAR, -12, facing=1)
    assert field.sees(BOAR)
    field.player["position"] = MIDDLE + 60
    watch = StuckWatch(field.world)
    for _ in range(60):
        field.run(0.1)
        watch.look(field.match.commands)
    assert abs(boar["position"] - stood) < 1
    assert watch.longest[0, BOAR] < 1.5


def test_the_stuck_watch_notices_someone_who_walks_into_a_cliff(field):
    field.lay(np.s_[240:260, 253], solid=True)
    watch = StuckWatch(field.world)
    for _ in range(40):
        field.run(0.1, brains=False, move_x=1000)
        watch.look(field.match.commands)
    assert watch.longest[0, PLAYER] == pytest.approx(4)


def test_loyal_and_its_ally_complete_a_mission_and_nobody_gets_stuck():
    match = new_match(GAME, expedition("loyal", "emotional", rules="easy"), range(1))
    watch = StuckWatch(match.world)
    while not match.finished:
        match.step()
        for _ in range(5):
            match.advance()
        watch.look(match.commands)
    assert match.world.outcome(0).stats["objectives"] == 4
    assert watch.longest.max() <= 3


def test_a_recording_verifies_whatever_its_batch_and_running_out_of_time_loses(tmp_path):
    setup, path = expedition(seconds=20), tmp_path / "expedition.replay"
    together = play_chunk(GAME.reference, setup, range(2), path)
    assert first_difference(GAME, Replay(path)) is None
    assert together[1:] == play_chunk(GAME.reference, setup, range(1, 2), None)
    assert (together[0].outcome.winner, together[0].outcome.timed_out) == (records.ENEMY_TEAM, True)


def test_expeditions_have_a_score_table_of_their_own(tmp_path):
    profile, path = Storage().profile(), tmp_path / "expedition.replay"
    play_chunk(GAME.reference, expedition(seconds=1), range(1), path)
    replay = Replay(path)
    replay.setup = expedition("human")
    stats = {"score": 57, "kills": 7, "objectives": 2, "seconds": 300}
    replay.outcomes = [replace(replay.outcomes[0], stats=stats)]
    progression_of(GAME).record_result(profile, replay)
    [score] = best_scores(profile, outdoors=True)
    assert (score.points, score.kills, score.objectives, best_scores(profile)) == (57, 7, 2, [])


def test_enemy_brains_are_shared_out_by_kind_of_creature():
    setup = expedition("loyal", "stoic", "brute+scout")
    given = {
        (kind, setup.brain_of(agent).name) for agent, kind in enumerate(EXPEDITION_SEATS) if agent > ALLY
    }
    assert len(setup.agents) == 32
    assert given == {("wolf", "brute"), ("boar", "scout"), ("spitter", "brute"), ("warden", "scout")}
    with pytest.raises(InputError, match="4 kinds"):
        expedition("loyal", "stoic", "+".join(["wolf"] * 5))


def test_a_python_player_is_shown_its_own_rounds_land_and_the_marker(tmp_path):
    brain = tmp_path / "walker.py"
    brain.write_text(
        "def control(view, memory):\n"
        "    assert not view.floor.blocked(*view.position) and view.floor.blocked(1, 1)\n"
        "    (x, y), (to_x, to_y) = view.position, view.objective\n"
        "    assert 20 < abs(to_x - x) + abs(to_y - y) < 99 and not view.floor.blocked(to_x, to_y)  # the camp\n"
        "    return {'move_x': to_x - x, 'move_y': to_y - y}\n"
    )
    results = play_chunk(GAME.reference, expedition(str(brain), seconds=1), range(2), None)
    assert [result.forfeits for result in results] == [[], []]
