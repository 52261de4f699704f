import numpy as np
import pygame
import pytest
import yaml

from ai.schema import parse
from games.app.screens.live.end import EndScreen
from games.app.screens.playback.watch import Watch
from games.engine.replay import Replay
from games.engine.session.verify import first_difference
from games.engine.storage.user_data import Storage
from games.evacuation import records
from games.evacuation.challenges import ChallengeProgress
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.view.batch_draw import BatchDrawer
from games.evacuation.view.floor import COVERINGS, LAWN, WALL, Floor
from games.evacuation.view.layers import HEAT_SCALE
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas


@pytest.fixture
def robot(bare_robot):
    return bare_robot


def box(x, y, width, depth):
    return [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]


FLAT = {  # an office and a meeting room, with a door between them and a yard beyond the exit
    "walkable": [box(0, 0, 20, 6)],
    "walls": [[[6, 0], [6, 2.5]], [[6, 3.5], [6, 6]], [[12, 0], [12, 2.5]], [[12, 3.5], [12, 6]]],
    "doors": [{"line": [[6, 2.5], [6, 3.5]]}],
    "exits": [{"area": box(12.1, 2.5, 0.6, 1)}],
    "tables": [
        {"shape": "square", "at": [2, 2], "size": 1, "seats": 2, "desk": True},
        {"shape": "circle", "at": [9, 1.3], "size": 0.8, "seats": 2},
    ],
    "people": [{"count": 5, "area": box(0, 0, 6, 6), "reaction": 0}],
    "safe_zone": box(15, 1, 4, 4),
    "alarm": 600,
    "deadline": 40,
}


def pixel(surface, camera, place):
    return tuple(surface.get_at(camera.to_screen(place)))[:3]


@pytest.fixture
def play(robot, tmp_path):
    (path := tmp_path / "flat.yaml").write_text(yaml.dump({"kind": "map", "game": "evacuation", **FLAT}))
    play = robot.start("evacuation", "nearest", map=str(path))
    play.robot = robot
    play.click = lambda *place: (robot.click_at(play.view.camera.to_screen(place)), robot.frames(6))
    return play


def test_a_plan_alone_is_painted_with_a_floor_for_each_kind_of_room():
    surface, camera, floor = pygame.Surface((1200, 600)), Camera(), Floor(parse(Drawing, FLAT))
    camera.fit((-2, -3, 24, 12), surface.get_rect())
    floor.draw(Canvas(surface), camera)
    for place, kind in {(4.5, 4.5): "carpet", (9, 4.6): "wood", (13.5, 5): "paving"}.items():
        assert pixel(surface, camera, place) == COVERINGS[kind][0]
    assert [pixel(surface, camera, place) for place in ((6, 1), (-0.14, 3), (15, -0.14))] == [
        WALL,
        WALL,
        LAWN,
    ]


@pytest.mark.parametrize(
    "draft",
    [{"walkable": []}, {"walkable": [], "walls": [[[0, 0], [1, 1]]]}, FLAT | {"people": [], "exits": []}],
)
def test_an_unfinished_draft_can_be_painted(draft):
    surface, camera = pygame.Surface((200, 100)), Camera()
    camera.fit((-90, -90, 200, 100), surface.get_rect())
    Floor(parse(Drawing, draft)).draw(Canvas(surface), camera)
    assert pixel(surface, camera, (-50, -50)) == LAWN


def test_a_washed_cell_lands_on_its_own_place_at_any_zoom():
    colours = np.zeros((30, 40, 4), np.uint8)
    colours[10, 20] = (250, 20, 0, 255)
    for world in ((-5, -5, 30, 15), (5, 5, 8, 4)):
        surface, camera = pygame.Surface((600, 300)), Camera()
        camera.fit(world, surface.get_rect())
        BatchDrawer(Canvas(surface), camera).wash(colours, -1 + 2j, 0.5)
        reds = pygame.surfarray.array_red(surface)
        assert np.unravel_index(reds.argmax(), reds.shape) == pytest.approx(
            camera.to_screen((9.25, 7.25)), abs=2
        )


def test_the_mouse_works_each_tool_and_only_the_first_inspects(play):
    play.robot.click("Door")
    play.click(5.5, 3.8)
    assert play.current["door_closed"].tolist() == [True]
    play.robot.click("Crate")
    play.click(9, 4.5)
    assert play.current["crates"][play.current["crate_down"]] == pytest.approx(np.array([[9, 4.5]]), abs=0.05)
    play.click(9.3, 4.3)
    assert not play.current["crate_down"].any()
    play.robot.click("Hold")
    play.robot.frames(6)
    assert play.robot.sees("the alarm is held")
    play.robot.proofread()
    play.robot.press("4")
    play.click(*play.current["position"][3])
    assert play.view.inspected is None
    play.robot.press("1")
    play.click(*play.current["position"][3])
    assert play.view.inspected == 3
    play.robot.frames(20, dt=0.1)
    assert (play.current["fire"] == records.FLAMES).any()


def test_a_gamepad_points_picks_tools_zooms_and_inspects(play):
    robot, cursor = play.robot, play.view.console.cursor
    robot.press_pad(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    start = cursor.pointer.copy()
    robot.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=pygame.CONTROLLER_AXIS_LEFTX, value=-32767)
    robot.frames()
    robot.post(pygame.CONTROLLERAXISMOTION, instance_id=7, axis=pygame.CONTROLLER_AXIS_LEFTX, value=0)
    robot.frames()
    assert cursor.pointer.x < start.x and cursor.pointer.y == start.y
    cursor.pointer = play.view.camera.to_screen((6, 3))
    robot.press_pad(
        pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_LEFTSHOULDER
    )
    assert (play.current["door_closed"].tolist(), play.view.console.views_on) == ([True], {"Heat"})
    zoom = play.view.camera.zoom
    robot.press("e")
    assert play.view.camera.zoom == pytest.approx(1.25 * zoom)
    cursor.pointer = play.view.camera.to_screen(play.current["position"][2])
    robot.press_pad(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_Y, pygame.CONTROLLER_BUTTON_X)
    assert play.view.inspected == play.inspector.inspection.agent == 2
    assert robot.sees("of 0:40 allowed")
    robot.proofread(but=["ZONA SEGURA"])  # it is painted on the floor, which the zoom has cropped


def test_the_pointer_pushes_the_camera_along_only_while_there_is_more_to_see(play):
    def east_wall_after_pointing_east():
        play.robot.set_key("d", True)
        play.robot.frames(1)
        play.view.console.cursor.pointer = pygame.Vector2(play.view.console.field.midright)
        play.robot.frames(5)
        play.robot.set_key("d", False)
        return play.view.camera.to_screen((19, 3)).x

    at_rest = play.view.camera.to_screen((19, 3)).x
    assert east_wall_after_pointing_east() == pytest.approx(at_rest)
    play.view.camera.zoom_at(play.view.console.field.center, 4)
    play.robot.frames()
    zoomed = play.view.camera.to_screen((19, 3)).x
    assert east_wall_after_pointing_east() < zoomed


def test_each_view_and_overlay_changes_the_picture_and_heat_lies_where_people_are(play):
    play.robot.press("r")
    play.robot.frames(15, dt=0.1)
    play.robot.press("p")

    def picture(views=(), overlays=()):
        surface = pygame.Surface((1280, 676))
        play.view.console.views_on, play.view.overlays_on, play.view.inspected = set(views), set(overlays), 0
        play.view.draw(Canvas(surface), play.current)
        return pygame.surfarray.array3d(surface).astype(int)

    plain, (left, top, width, height) = picture(), map(int, play.view.console.field)
    building = np.s_[left : left + width, top : top + height - 50]
    for other in (picture(["Trails"]), *(picture(overlays=[name]) for name in ("Route", "Forces", "Field"))):
        assert (other[building] != plain[building]).any()
    heat, to_screen = picture(["Heat"]), play.view.camera.to_screen
    near, far = (tuple(map(int, to_screen(place))) for place in (play.current["position"][1] + 0.25, (17, 3)))
    assert abs(heat[near] - HEAT_SCALE[0]).sum() < abs(np.array(COVERINGS["carpet"][0]) - HEAT_SCALE[0]).sum()
    assert (heat[far] == plain[far]).all()


def test_a_drill_ends_with_its_figures_and_a_challenge_and_its_replay_cannot_be_directed(play):
    robot = play.robot
    robot.press("r", "equals", "equals", "equals", "equals")
    end = robot.reach(EndScreen, dt=0.1)
    seconds = end.replay.outcomes[0].stats["seconds"]
    assert end.verdict == "Everyone is out"
    assert robot.sees("Challenge met: Fire drill.")
    robot.proofread()
    assert ChallengeProgress.of(Storage().profile()) == ChallengeProgress(
        ("Fire drill",), (("flat, nearest", pytest.approx(seconds, abs=0.06)),)
    )
    robot.click("Watch replay")
    watch = robot.reach(Watch)
    robot.click("Heat")
    assert watch.view.console.views_on == {"Heat"}
    assert "Flames" not in watch.gui.widgets


@pytest.mark.parametrize("brains", [("nearest", "panic"), ("nearest+panic",)])
def test_a_mixed_crowd_has_a_legend_that_counts_each_brains_people(robot, tmp_path, brains):
    (path := tmp_path / "flat.yaml").write_text(yaml.dump({"kind": "map", "game": "evacuation", **FLAT}))
    play = robot.start("evacuation", *brains, map=str(path))
    assert robot.sees("nearest 0 of 3 out panic 0 of 2 out")
    robot.press("r")
    while (play.current["out_at"] < 0).any():
        play.tick()
    assert robot.sees("nearest 3 of 3 out panic 2 of 2 out")
    assert sorted(map(play.view.agent_colour, range(5))) == [0, 0, 0, 1, 1]


def test_a_large_crowds_recording_is_whole_although_it_is_packed_on_another_thread(robot):
    play = robot.start("evacuation", "nearest", map="hall")
    while play.current.tick < 65:
        play.tick()
    robot.window.remove(play)
    replay = Replay(play.series.recording)
    assert [frame.tick for frame in replay] == list(range(66))
    assert first_difference(play.game, replay) is None


def test_the_figures_for_side_by_side_count_down_to_the_alarm(play):
    while play.current.tick < 2.5 / records.TICK:
        play.tick()
    assert play.view.figures(play.current, 0)["until the alarm"] == "9:58"
    play.robot.press("r")
    play.robot.until(lambda: "time" in play.view.figures(play.current, 0))
    assert play.view.figures(play.current, 0)["time"] == "0:00"
