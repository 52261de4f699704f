from dataclasses import replace

import pygame
import pytest
from pygame import Vector2

from ai.emotion import OPPOSITES
from games.engine.errors import InputError
from games.engine.files import folders
from games.squad.records import CONTROLS
from games.squad.rules import CREATURES, SEATS
from games.squad.view import SquadView, sounds
from games.squad.view.characters import auras
from games.squad.view.characters.animators import BodyAnimator
from games.squad.view.characters.faces import head
from games.squad.view.characters.rigs import moves, rigs
from games.squad.view.expressions import NEUTRAL, expression_of, face_of
from games.squad.view.hud import call_banner
from games.squad.view.outdoors import guidance
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui
from games.ui.input import Input
from games.ui.sound import Speaker
from games.ui.view import Viewing


class Desk:
    """A person's view of a scene, and their hands."""

    def __init__(self, scene):
        self.scene, self.view = scene, SquadView(scene.setup, Viewing(live=True))
        self.canvas, self.gui = Canvas(pygame.Surface((1280, 676))), Gui(Input(), Speaker())
        self.gui.navigable = False
        self.do()

    def do(self, *events):
        """The controls that are not at rest after these events."""
        frame = self.scene.match.frame()
        self.gui.input.forget_presses()
        for kind, details in events:
            self.gui.input.handle(pygame.Event(kind, details), 1.0)
        self.gui.begin()
        self.view.draw(self.canvas, frame)
        self.view.interact(self.canvas, self.gui, frame)
        return {
            name: value for name, value in zip(CONTROLS, self.view.command(0, frame), strict=True) if value
        }

    def pointing_at(self, place):
        return {"pos": self.view.camera.to_screen((place.real, place.imag))}


def key(scancode, kind=pygame.KEYDOWN):
    return kind, {"scancode": scancode}


def axis(number, value):
    return pygame.CONTROLLERAXISMOTION, {"instance_id": 0, "axis": number, "value": value}


def test_keys_move_and_the_mouse_aims_and_fires(scene):
    desk = Desk(scene())
    click = desk.pointing_at(desk.scene.player["position"] + 3 + 4j) | {"button": pygame.BUTTON_LEFT}
    command = desk.do(key(pygame.KSCAN_W), key(pygame.KSCAN_E), (pygame.MOUSEBUTTONDOWN, click))
    assert command == {"move_y": -1000, "aim_x": 600, "aim_y": 800, "shoot": 1, "use": 1}


def test_a_tap_within_one_frame_counts_once(scene):
    desk = Desk(scene())
    assert desk.do(key(pygame.KSCAN_Q), key(pygame.KSCAN_Q, pygame.KEYUP)) == {"call": 1}
    assert desk.do() == {}


def test_a_gamepad_moves_aims_and_strikes(scene):
    command = Desk(scene()).do(
        axis(pygame.CONTROLLER_AXIS_LEFTX, 16384),
        axis(pygame.CONTROLLER_AXIS_RIGHTY, -32767),
        axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 32767),
        (pygame.CONTROLLERBUTTONDOWN, {"instance_id": 0, "button": pygame.CONTROLLER_BUTTON_B}),
    )
    assert command == {"move_x": 500, "aim_y": -1000, "strike": 1, "call": 1}


def test_the_gun_holds_a_sticks_aim_for_a_moment_and_then_follows_the_enemy(scene):
    desk = Desk(scene())
    desk.scene.bring("gunner", desk.scene.player["position"] + 9)
    desk.do(axis(pygame.CONTROLLER_AXIS_RIGHTY, -32767))
    assert desk.do(axis(pygame.CONTROLLER_AXIS_RIGHTY, 0)) == {"aim_y": -1000}
    for _ in range(120):
        desk.view.command(0, desk.scene.match.frame())
    assert desk.do() == {"aim_x": 1000}


def test_a_second_gamepad_works_while_the_first_lies_still(scene):
    second = {"instance_id": 5, "axis": pygame.CONTROLLER_AXIS_LEFTY, "value": 32767}
    command = Desk(scene()).do(axis(pygame.CONTROLLER_AXIS_LEFTX, 900), (pygame.CONTROLLERAXISMOTION, second))
    assert command == {"move_y": 1000, "aim_y": 1000}


def test_the_give_up_button_appears_after_a_moment_on_the_ground(scene):
    desk = Desk(scene())
    desk.scene.player["energy"] = 0
    desk.do()
    assert "Give up" not in desk.gui.widgets
    desk.scene.run(2, brains=False)
    desk.do()
    click = {"pos": desk.gui.widgets["Give up"].center, "button": pygame.BUTTON_LEFT}
    command = desk.do((pygame.MOUSEBUTTONDOWN, click))
    assert command.get("give_up") and "shoot" not in command


def test_a_click_finds_the_soldier_under_it(scene):
    desk = Desk(scene())
    frame, place = desk.scene.match.frame(), desk.scene.ally["position"]
    assert desk.view.agent_at(Vector2(desk.pointing_at(place)["pos"]), frame) == 1
    assert desk.view.agent_at(Vector2(desk.pointing_at(place - 9)["pos"]), frame) is None


def test_a_glad_ally_does_not_smile_while_it_is_badly_hurt(scene):
    s, faces = scene(), []
    s.please_the_ally()
    for energy in (80, 20):
        s.ally["energy"] = energy
        s.run(0.2, brains=False)
        faces.append((s.feeling, face_of(s.match.frame(), 1).name))
    assert faces == [("contento", "joy"), ("contento", "fear")]


def test_a_glad_ally_frowns_for_a_moment_when_the_player_shoots_it(scene):
    s = scene()
    s.please_the_ally()
    s.ally["position"], faces = s.player["position"] + 3, []
    s.run(0.05, brains=False, aim_x=1000, shoot=1)
    for seconds in (0.4, 3):
        s.run(seconds, brains=False)
        faces.append(face_of(s.match.frame(), 1).name)
    assert faces[0] == "anger" != faces[1]


def test_the_ally_answers_a_call_from_close_by(scene):
    s, said = scene(), []
    s.ally["position"] = s.player["position"] + 3
    s.run(
        1,
        lambda: said.extend(e.text for e in s.match.frame().events if e.kind == "say"),
        brains=False,
        call=1,
    )
    assert said == ["I'm right here."]


def test_the_ally_wears_the_face_of_its_feeling_and_each_face_is_different(scene):
    s, faces = scene(), []
    for change in (lambda: None, s.please_the_ally):
        change()
        faces.append(face_of(s.match.frame(), 1))
    s.ally["position"] = s.player["position"] + 4
    for seconds in (1.2, 2):
        s.run(seconds, brains=False, aim_x=1000, shoot=1)
        s.ally["position"] = s.player["position"] + 4
        faces.append(face_of(s.match.frame(), 1))
    assert [face.name for face in faces] == ["", "joy", "contempt", "down"]
    assert len({pygame.image.tobytes(head(1, face).image(20), "RGBA") for face in faces}) == 4


@pytest.mark.parametrize(("size", "miniature"), [((900, 560), False), ((300, 180), True)])
def test_the_view_covers_the_whole_canvas_through_a_fight(scene, size, miniature):
    s = scene(enemy_respawn=0.5)
    view, canvas = SquadView(s.setup, Viewing(miniature=miniature)), Canvas(pygame.Surface(size))
    for tick in range(420):
        s.run(1 / 60, shoot=1, strike=1, call=1, cheer=1)
        view.react(frame := s.match.frame())
        view.animate(1 / 60)
        if tick % 20 == 0:
            view.inspected = tick // 20 % 6
            canvas.fill((255, 0, 255))
            view.draw(canvas, frame)
            assert not pygame.mask.from_threshold(canvas.surface, (255, 0, 255), (1, 1, 1)).count()


def test_every_type_of_emotion_has_a_face_a_posture_an_emblem_and_a_sound():
    shown = {expression.name: expression for expression in map(expression_of, OPPOSITES)}
    assert len(OPPOSITES) == 22 and NEUTRAL.name not in shown
    assert shown.keys() <= moves().clips.keys() & sounds.FEELINGS.keys()
    assert all(auras.emblem(each).image(20).get_bounding_rect() for each in shown.values())
    in_grey = [head(1, each._replace(colour=(128, 128, 128))) for each in (NEUTRAL, *shown.values())]
    assert len({pygame.image.tobytes(face.image(18), "RGBA") for face in in_grey}) == len(in_grey)


@pytest.mark.parametrize("kind", [*SEATS, *CREATURES])
def test_every_body_walks_on_the_ground_and_aims_whichever_way_it_goes(kind):
    model, skeleton, calm = BodyAnimator(kind), rigs()[kind].skeleton, dict.fromkeys(moves().cues, False)
    facing, strides = Vector2(-1, 0).rotate(25), []
    for tick in range(60):
        model.pose(tick / 60, Vector2(3 * skeleton.leg_length, 0), facing, calm)
        assert max(model.point(foot).y for foot in skeleton.feet) == pytest.approx(0, abs=0.03)
        pointing = model.point(skeleton.pointer) - model.point(skeleton.pointer, 0)
        assert pointing.normalize().distance_to(facing) < 1e-6
        strides.append(model.point("shin").x)
    assert max(strides) - min(strides) > 0.7 * skeleton.leg_length


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ("{build: bipde, radius: 1}", "did you mean 'biped'"),
        ("{build: biped, radius: 1, lengths: {thihg: 1}}", "did you mean 'thigh'"),
        ("{build: biped, radius: 1, lengths: {thigh: -1}}", "greater than or equal to 0"),
        ("{build: biped, radius: 1, lengths: {thigh: 0, shin: 0}}", "feet must be below"),
    ],
)
def test_a_mistake_in_a_body_is_reported_with_its_line(tmp_path, monkeypatch, slip, message):
    text = (folders.DATA / "animation/bodies.yaml").read_text() + f"  giant: {slip}\n"
    folders.write_atomically(tmp_path / "animation/bodies.yaml", text.encode())
    monkeypatch.setattr(folders, "DATA", tmp_path)
    with pytest.raises(InputError, match=rf"bodies.yaml:{len(text.splitlines())}: .*{message}"):
        rigs.__wrapped__()


def test_a_soldier_strikes_falls_and_rises_as_the_frames_say(scene):
    s = scene()
    view, canvas = SquadView(s.setup, Viewing(miniature=True)), Canvas(pygame.Surface((300, 180)))
    s.player["position"], states = s.ally["position"] - 2.3, ["move"]

    def watch(seconds, **controls):
        for _ in range(round(60 * seconds)):
            s.run(1 / 60, **controls)
            view.react(frame := s.match.frame())
            view.animate(1 / 60)
            view.draw(canvas, frame)
            if (state := view._actors.actors[0].model.animator.state) != states[-1]:
                states.append(state)

    watch(0.1, brains=False, aim_x=-1000)
    watch(0.5, brains=False, strike=1)
    s.player["energy"] = 0
    watch(2.5)
    assert states == ["move", "strike", "move", "down", "rise", "move"]


def test_each_look_of_an_arena_has_a_floor_of_its_own(scene):
    s, floors = scene(), []
    for look in ("courtyard", "foundry", "glacier"):
        setup = replace(s.setup, map=replace(s.setup.map, body=s.setup.map.body | {"look": look}))
        canvas = Canvas(pygame.Surface((300, 180)))
        SquadView(setup, Viewing(miniature=True)).draw(canvas, s.match.frame())
        floors.append(pygame.transform.average_color(canvas.surface, (50, 60, 200, 60)))
    mossy, rusty, icy = floors
    assert mossy[1] > mossy[0] and rusty[0] > rusty[1] and icy[2] > 150


def test_a_screen_paints_the_arena_over_a_few_frames_and_ends_with_the_picture_that_a_still_has(scene):
    s = scene()
    still, screen = SquadView(s.setup, Viewing()), SquadView(s.setup, Viewing(redrawn=True))

    def picture(view, size):
        canvas = Canvas(pygame.Surface(size))
        canvas.fill((255, 0, 255))
        view.draw(canvas, s.match.frame())
        assert not pygame.mask.from_threshold(canvas.surface, (255, 0, 255), (1, 1, 1)).count()
        return pygame.image.tobytes(canvas.surface, "RGB")

    for size in ((1280, 676), (940, 676)):  # the inspector opens, and the old picture stands in for the new
        first, *_, last = (picture(screen, size) for _ in range(6))
        assert first != last == picture(still, size)


@pytest.mark.parametrize(("friend", "is_high"), [((640, 110), False), ((100, 110), True), ((640, 500), True)])
def test_the_banner_of_a_call_keeps_off_the_friends(friend, is_high):
    field = pygame.FRect(0, 80, 1280, 566)
    box = call_banner.place(field, [Vector2(friend)])
    assert (box.bottom < field.centery) == is_high and not box.collidepoint(friend)


def test_a_pointer_steps_aside_only_for_those_that_it_would_cover():
    taken = [Vector2(400, 500), Vector2(468, 500)]
    assert guidance.clear_of(taken, Vector2(410, 300)) == (410, 300)
    assert guidance.clear_of(taken, Vector2(410, 480)) == (332, 480)
    assert guidance.clear_of(taken, Vector2(460, 480)) == (536, 480)
