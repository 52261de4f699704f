"""Text that is built from pieces is still translated, also after it has been stored."""

import pytest

from ai.schema import DefinitionError, parse
from benchmarks.hexwar_maps import play_as, play_on
from games.engine.language import translate
from games.engine.progression import progression_of
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.hexwar.maps import HexMap
from tests.games.hexwar.scenes import GAME, setup_on
from tests.games.hexwar.test_view import Table, await_hint
from tests.languages import using_language


def english_words(text):
    """Finds the words that the Spanish shares with the English."""
    with using_language("es"):
        shared = set(translate(text).lower().split()) & set(text.lower().split())
    words = {word.rstrip(".:,") for word in shared}
    return {word for word in words if word.isalpha()} - {"a", "capital", "rival"}  # these are Spanish too


def test_a_hint_is_translated_in_all_its_parts():
    table = Table(setup_on(("human", "human"), "0C6 0. 0. 0. 0. 0. 0s 1C40 1. 1. 1. 1."))
    table.click("Hint")
    assert not english_words(await_hint(table))


def test_a_stored_briefing_and_the_lines_after_a_game_are_translated(tmp_path):
    profile, progression = Storage().profile(), progression_of(GAME)
    play_on(profile, "aggressive", ["defensive"], range(1))
    request = progression.next_match(profile, Request(("human", "random"), seed=1))
    replay = play_as("aggressive", build_setup(GAME, request), tmp_path / "game.replay")
    lines = [*replay.setup.briefing, *progression.record_result(profile, replay)]
    assert len(lines) == 6
    assert not any(map(english_words, lines))


def test_a_search_explains_itself_in_spanish_from_a_replay(tmp_path):
    replay = play_as(
        "random", build_setup(GAME, Request(("human", "normal"), "small", 1)), tmp_path / "game.replay"
    )
    reasons = [frame.thoughts[1]["why"] for frame in replay if "why" in frame.thoughts[1]]
    assert reasons and not any(map(english_words, reasons))


def test_a_maps_error_is_translated_with_its_problem():
    with pytest.raises(DefinitionError) as caught:
        parse(HexMap, {"hexes": [{"q": 0, "r": 0, "owner": 0}] * 4})
    assert not english_words(str(caught.value))
