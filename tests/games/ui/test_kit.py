import time

import numpy as np
import pygame
import pytest

from games.ui import sound
from games.ui.graphics import shapes, theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.graphics.particles import Particles
from games.ui.graphics.sprites import Sprite
from games.ui.gui import button_row
from tests.games.app.proofreader import Proofreader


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


def test_a_line_shrinks_a_little_before_it_is_cut(canvas):
    whole = canvas.text("Repeticiones", (0, 0))
    squeezed = canvas.text("Repeticiones", (0, 0), width=0.9 * whole.width)
    assert squeezed.height < whole.height and canvas.fits("Repeticiones", 0.9 * whole.width)
    cut = canvas.text("Repeticiones", (0, 0), width=0.6 * whole.width)
    assert cut.height == whole.height and not canvas.fits("Repeticiones", 0.6 * whole.width)


@pytest.mark.parametrize("words", [1, 9, 200])
def test_a_paragraph_keeps_within_its_height(canvas, words):
    assert 20 < canvas.paragraph("palabra " * words, (0, 0), 180, height=60) <= 60


def test_a_long_label_takes_room_from_the_other_buttons(canvas):
    assert [area.width for area in button_row(canvas, (0, 0, 316, 40), "abc")] == [100, 100, 100]
    short, long, other = button_row(canvas, (0, 0, 316, 40), ["a", "Árbol de comportamiento", "b"])
    assert long.width > canvas.text_width("Árbol de comportamiento", face="bold")
    assert (short.width, other.right) == pytest.approx((other.width, 316))


@pytest.mark.parametrize("area", [(3, 5, 9, 2), (-4, 7, 150, 77), (100, 50, 500, 500)])
def test_a_fill_covers_just_its_area(canvas, area):
    expected = canvas.surface.copy()
    expected.fill(theme.GOOD, pygame.Rect([2 * side for side in area]).clip(expected.get_rect()))
    canvas.fill(theme.GOOD, area)
    assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_an_effect_sounds_as_soon_as_it_has_been_made():
    speaker = sound.Speaker()
    speaker.connect()
    pygame.mixer.stop()
    speaker.play((sound.Tone("sine", 440, 440, 20.0),))
    deadline = time.monotonic() + 60
    while not pygame.mixer.get_busy():
        assert time.monotonic() < deadline
        speaker.update()
    pygame.mixer.stop()


@pytest.mark.parametrize("corner", [(0, 0), (-30, 150), (390, -5), (500, 0), (-500, -500)])
def test_a_picture_with_a_fill_around_it_covers_the_canvas(canvas, corner):
    picture = pygame.Surface((120, 90))
    pygame.surfarray.blit_array(picture, np.random.default_rng(0).integers(0, 256, (120, 90, 3)))
    expected = canvas.surface.copy()
    expected.fill(theme.GOOD)
    expected.blit(picture, corner)
    shapes.fill_around(canvas.surface, theme.GOOD, shapes.cover(canvas.surface, picture, corner))
    assert pygame.image.tobytes(canvas.surface, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_words_that_float_up_from_one_place_never_overlap():
    canvas, camera, particles = Canvas(pygame.Surface((400, 400))), Camera(shakes=False), Particles()
    camera.fit(pygame.FRect(-10, -15, 20, 20), canvas.rect)
    for step in range(12):
        particles.say((step % 3 / 5, 0), str(100 + step))
        particles.update(0.1 * (step % 2))
        proofreader = Proofreader(canvas.surface)
        with proofreader.reading():
            particles.draw(canvas, camera)
        assert (len({words for words, _ in proofreader.lines}), proofreader.flaws()) == (step + 1, [])
