import numpy as np
import pygame
import pytest

from games.engine.match import Match
from games.engine.session.requests import build_setup
from games.engine.setup import MapFile, Request
from games.tanks.game import Tanks
from games.tanks.view import TankView, art
from games.ui.graphics.canvas import Canvas
from games.ui.view import Viewing

TILES = "......\n.#.#..\n......\n......\n"  # the first obstacle covers 6 to 9 m both ways


@pytest.mark.parametrize("place", [(4.8, 7.5), (10.2, 7.5), (9.85, 9.85), (4.2, 4.2)])
@pytest.mark.parametrize("angle", [0, 40, 140, 225])
def test_a_tank_that_touches_a_wall_is_not_drawn_over_it(place, angle, monkeypatch):
    monkeypatch.setattr(art, "WRECK", art.Sprite(lambda pen: None))  # a shadow may fall on a wall
    setup = build_setup(Tanks(), Request(("idle", "idle"), MapFile("test", {"tiles": TILES}), 1))
    match = Match(Tanks(), setup, range(1))
    view = TankView(setup, Viewing(miniature=True))

    def picture(x, y):
        for name, value in {"x": x, "y": y, "heading": angle, "turret": angle}.items():
            match.world.tanks[name] = value
        view.draw(canvas := Canvas(pygame.Surface((400, 300))), match.frame())
        return pygame.surfarray.array3d(canvas.surface)

    changed = np.argwhere((picture(*place) != picture(18, 13)).any(axis=2))
    points = np.array([view.camera.to_world(pixel + 0.5) for pixel in changed])
    on_wall = match.world.arena.solid[tuple((points // 3).astype(int).T[::-1])]
    depth = np.minimum(points % 3, 3 - points % 3).min(axis=1)
    assert len(points) > 1000
    assert not (on_wall & (depth > 0.12)).any()  # two pixels, for the soft edge
