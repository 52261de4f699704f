import numpy as np
import pygame
import pytest

from games.ui import sound, theme
from games.ui.camera import Camera
from games.ui.canvas import Canvas
from games.ui.emblems import emblem
from games.ui.sprites import Sprite


@pytest.fixture
def canvas():
    return Canvas(pygame.Surface((400, 200)), scale=2)


def test_a_part_has_its_own_origin_and_nothing_spills_out(canvas):
    part = canvas.part((10, 20, 30, 40))
    part.circle(theme.WHITE, (0, 0), 500)
    lit = np.argwhere(pygame.surfarray.array_red(canvas.surface))
    assert (lit.min(axis=0).tolist(), lit.max(axis=0).tolist()) == ([20, 40], [79, 119])
    assert part.part((5, 5, 1, 1)).origin == (15, 25)


def test_text_is_cut_and_wrapped_to_its_width(canvas):
    assert 40 < canvas.text("A rather long line\0 of text", (0, 0), width=60).width <= 60
    words = "Some words and /a/path/that/is/much/too/long/for/one/line"
    lines = canvas.wrap(words, 90)
    assert all(canvas.text_width(line) <= 90 for line in lines)
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")


def test_a_sprite_turns_clockwise(canvas):
    canvas.sprite(Sprite(lambda pen: pen.circle(theme.WHITE, (0.7, 0), 0.2)), (100, 50), 40, angle=90)
    assert np.argwhere(pygame.surfarray.array_red(canvas.surface)).mean(axis=0) == pytest.approx(
        (200, 156), abs=2
    )


def test_every_team_has_a_shape_of_its_own():
    shapes = {pygame.surfarray.array_alpha(emblem(team).image(16)).tobytes() for team in range(8)}
    assert len(shapes) == 8


def test_the_camera_fits_and_zooms_about_the_pointer():
    camera = Camera()
    camera.fit((0, 0, 10, 10), (0, 0, 400, 200))
    assert camera.to_screen((0, 0)) == (100, 0)
    under = camera.to_world((150, 60))
    camera.zoom_at((150, 60), 2)
    camera.fit((0, 0, 10, 10), (0, 0, 400, 200))
    assert camera.zoom > 20
    assert camera.to_screen(under) == pygame.Vector2(150, 60)


@pytest.mark.parametrize("shakes", [True, False])
def test_shake_can_be_turned_off(shakes):
    camera = Camera(shakes)
    camera.shake(1)
    camera.update(0.01)
    assert bool(camera.to_screen((0, 0))) == shakes


def test_a_tone_has_its_pitch():
    samples = sound.synthesise((sound.Tone("sine", 440, 440, 1.0),))
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


def test_no_audio_device_means_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = sound.Speaker()
    speaker.connect()
    speaker.play(sound.CLICK)
    assert pygame.mixer.get_init() is None
