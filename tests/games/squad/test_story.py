from unittest import mock

import pygame
import pytest

from games.engine.replay import Replay
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds
from games.engine.setup import Request
from games.squad.game import Squad
from games.squad.view.hud.story import Span, draw_story, headline, turning_points
from games.ui.graphics.canvas import Canvas


def glad(first, end):
    return Span("contento", "joy", first, end)


def cross(first, end):
    return Span("desprecio", "reproach", first, end)


@pytest.mark.parametrize(
    ("spans", "words"),
    [
        ([], "kept a level head"),
        ([glad(10, 90)], "glad to fight beside you"),
        ([glad(10, 20)], "glad for a while"),
        ([cross(10, 20)], "fell out, but it passed"),
        ([cross(20, 100)], "despised you for most of the fight"),
        ([glad(10, 90), cross(95, 100)], "glad, and then turned against you"),
        ([cross(10, 85), glad(90, 100)], "won your ally back"),
        ([glad(10, 50), cross(60, 70)], "more good moments than bad"),
        ([cross(10, 50), glad(60, 70)], "longest feeling was contempt"),
        ([Span("gloating", "gloating", 80, 100)], "came to despise you"),
        ([Span("fear", "fear", 0, 100)], "a hard time throughout"),
    ],
)
def test_the_headline_agrees_with_every_span_however_short(spans, words):
    assert words in headline(spans, 100)


def test_each_emotion_gets_a_turning_point_before_any_gets_two():
    spans = [glad(0, 20), glad(25, 40), glad(45, 75), cross(80, 82)]
    assert turning_points(spans) == ([glad(45, 75), cross(80, 82)], [glad(0, 20), glad(25, 40)])


@pytest.mark.parametrize(("ally", "words"), [("emotional", "because you shot it"), ("stoic", "felt nothing")])
def test_it_is_told_from_a_replay(tmp_path, ally, words):
    setup = build_setup(Squad(), Request(("traitor", ally), seed=1))
    setup.rules["round_seconds"] = 8
    list(play_rounds(Squad(), setup, 1, record=tmp_path / "match.replay"))
    with mock.patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
        draw_story(Canvas(pygame.Surface((720, 188))), Replay(tmp_path / "match.replay"))
    assert words in " ".join(call.args[1] for call in text.call_args_list)
