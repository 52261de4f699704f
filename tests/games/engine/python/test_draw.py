"""What a Python brain draws: in its thoughts, in a replay and on the screen."""

from dataclasses import replace
from pkgutil import resolve_name

import numpy as np
import pygame
import pytest

from games.app.catalogue import GAMES, load_game
from games.engine.brains.kinds.function import brain_from_function
from games.engine.brains.seating import new_match
from games.engine.python import draw
from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.session.situations import decisions
from games.engine.setup import Request
from games.ui.graphics.canvas import Canvas
from games.ui.view import Viewing
from tests.games.engine.python.matches import TANKS, brief, setup_of

MAGENTA = (255, 0, 255)


def drawing_of(function):
    return decisions(TANKS, brain_from_function(TANKS, function), [{}])[0].thoughts.get("drawing", "")


def test_a_replay_keeps_a_files_drawing_and_the_other_rounds_draw_nothing(write, tmp_path, capsys):
    path = write("""
        import numpy
        from mindfield import draw

        def decide(senses, memory):
            draw.line("me", (3, 4.567), colour="Dark Red")
            draw.circle((1, 2), 5, (0, 128, 300), filled=True)
            draw.text("me", "two\\nlines <b>")
            draw.grid(numpy.array([[1, numpy.inf], [0.25, 3]]), size=2)
            if not memory.setdefault("begun", senses.time_left) > senses.time_left:
                print("watched" if draw.is_watched() else "alone")
    """)
    list(play_rounds(TANKS, brief(setup_of("tanks", path, "idle")), 2, record=tmp_path / "one.mfr"))
    assert Replay(tmp_path / "one.mfr")[5].thoughts[0]["drawing"].split("\n") == [
        "line darkred 2 me 3:4.57",
        "disc #0080ff 1:2 5",
        "text - me two lines <b>",
        "grid 0:0 2 1 - ; 0.25 3 ;",
    ]
    assert capsys.readouterr().err == "[mine, round 1] watched\n[mine, round 2] alone\n"


def test_a_mistake_is_told_once_and_loses_only_that_shape(capsys):
    def decide(senses, memory):
        draw.circle("you", 3)
        draw.text((0, 0), 1 / 3)
        return "spin"

    first, second = decisions(TANKS, brain_from_function(TANKS, decide), [{}, {}])
    assert first == second == ["spin"] and second.thoughts["drawing"] == "text - 0:0 0.3333"
    assert capsys.readouterr().err.count("draw.circle drew nothing: a point is (x, y)") == 1


def test_a_drawing_has_a_limit(capsys):
    def decide(senses, memory):
        draw.grid(np.ones((1000, 1000)))
        for number in range(20_000):
            draw.circle((number, 0), 1)

    assert 39_900 < len(drawing_of(decide)) <= draw.MAX_LETTERS == 40_000
    assert "it draws too much" in capsys.readouterr().err


def picture(game, setup, frame, inspected=None):
    view, canvas = resolve_name(game.presentation.view)(setup, Viewing()), Canvas(pygame.Surface((1000, 600)))
    view.inspected = inspected
    view.draw(canvas, frame)
    return view, canvas.surface


@pytest.mark.parametrize("game", [*map(load_game, GAMES)], ids=GAMES)
def test_each_view_draws_in_the_games_coordinates_and_survives_nonsense(game):
    setup = build_setup(game, Request(seed=1))
    frame = new_match(game, setup, range(1)).frame()
    if game.name == "hexwar":
        q, r = frame["cells"][20].tolist()
        x, y, place = q, r, (3**0.5 * (q + r / 2), 1.5 * r)
    else:
        x, y = place = (frame["position"][0] + 1).tolist()
    nonsense = (
        "\ngrid\nline - 2 1e300:nan 0:0\ncircle - me inf\ngrid me 1e30 1 2\ntext - 99999 a\ndisc ? me 9e3x"
    )
    thoughts = [
        {"drawing": f"line magenta 6 {x - 1}:{y} {x + 1}:{y}{nonsense}"},
        *[{}] * (len(setup.agents) - 1),
    ]
    frame = replace(frame, thoughts=thoughts)

    view, surface = picture(game, setup, frame)
    assert surface.get_at(view.camera.to_screen(place))[:3] == MAGENTA
    view, surface = picture(game, setup, frame, inspected=1)
    assert surface.get_at(view.camera.to_screen(place))[:3] != MAGENTA


def test_a_grid_covers_the_tiles_by_row_and_column():
    setup = setup_of("tanks", "idle", "idle")
    frame = new_match(TANKS, setup, range(1)).frame()
    drawing = drawing_of(lambda senses, memory: draw.grid({(2, 5): 0, (5, 2): 9, (3, 3): None}))
    _, plain = picture(TANKS, setup, frame)
    view, drawn = picture(TANKS, setup, replace(frame, thoughts=[{"drawing": drawing}, {}]))

    def change(row, column):
        at = view.camera.to_screen((3 * column + 0.3, 3 * row + 0.3))
        return np.subtract(drawn.get_at(at)[:3], plain.get_at(at)[:3])

    assert change(5, 2)[0] > 50 and change(5, 2)[1] > 50  # yellow
    assert change(2, 5)[1] < 0 and not change(3, 3).any()  # purple, and clear
