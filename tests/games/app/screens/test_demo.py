import gc
import weakref

import pytest

from games.app.catalogue import GAMES, load_game
from games.app.screens.common.demo import Demo
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.ui.dialogs import report_error
from games.ui.window import Window


@pytest.mark.parametrize("name", GAMES)
def test_a_demo_lets_go_of_each_matchs_pictures(name):
    game, window = load_game(name), Window(report_error)
    demo = Demo(game, build_setup(game, Request(seed=1)))
    gc.disable()  # so that it is not by luck
    try:
        demo.draw(window.canvas)
        view = weakref.ref(demo.view)
        demo.begin(build_setup(game, Request(seed=2)))
        assert view() is None
    finally:
        gc.enable()
        demo.close()
        window.close()
