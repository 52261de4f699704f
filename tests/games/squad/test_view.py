import pygame
import pytest
from pygame import Vector2

from games.squad.records import CONTROLS
from games.squad.view import SquadView
from games.squad.view.expressions import face_of
from games.squad.view.faces import head
from games.ui.canvas import Canvas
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
