from concurrent.futures.process import BrokenProcessPool

import pytest

from games.engine.errors import InputError
from games.engine.replay import Replay
from games.engine.session.verify import first_difference
from games.engine.world import FORFEIT
from games.lab.sparring.demonstrations import Duel
from games.lab.sparring.handicap import handicapped
from games.lab.sparring.live_session import LiveSession
from games.lab.sparring.progress import SparringProgress
from tests.games.lab.sparring.gym import TANKS, ManualExecutor, play_round, start


def match_with(partner):
    series, executor = start(), ManualExecutor()
    return series, executor, LiveSession(partner, series, Duel(0, 1), executor)


def test_the_newer_network_waits_for_the_start_of_a_round_and_the_replay_verifies(partner, short_lessons):
    series, executor, session = match_with(partner)
    assert not session.update() and not executor.asked
    play_round(series)
    session.update()
    series.next_round()
    series.step()
    executor.finish()
    assert not session.update() and session.learnt == 1
    play_round(series)
    series.next_round()
    assert session.update() and not session.update()
    play_round(series)

    replay = Replay(series.recording)
    [swap] = replay.swaps
    assert (replay[swap.frame].round, replay[swap.frame].tick) == (2, 1)
    assert swap.brain.source == (partner.folder / "brain.safetensors").read_bytes()
    assert first_difference(TANKS, replay) is None


def test_rounds_that_were_left_unlearnt_share_a_lesson_next_time(partner, short_lessons):
    series, executor, session = match_with(partner)
    for _ in range(2):
        play_round(series)
        session.update()
    session.close()
    assert len(executor.asked) == 1

    _, executor, session = match_with(partner)
    session.update()
    executor.finish()
    assert session.update() and session.learnt == 2 and session.lesson is None


def test_rounds_from_another_window_do_not_start_more_lessons(partner):
    partner.save_card(SparringProgress().after("gone.replay", 0, "won"))
    _, executor, session = match_with(partner)
    session.update()
    partner.save_card(partner.card().after("gone.replay", 1, "won"))
    executor.finish()
    session.update()
    assert session.lesson is None


def test_the_handicap_follows_a_result_without_waiting_for_the_lesson(partner):
    partner.save_card(SparringProgress(aim="even", step=3))
    series, _, session = match_with(partner)
    series.ask = lambda agent: (FORFEIT, 0, 0, 0, 0)
    play_round(series)
    series.next_round()
    assert session.update()
    assert [played.result for played in partner.card().bouts] == ["lost"]
    assert series.latest.brains[1].source == handicapped(partner.network(), 4).to_bytes()


def test_after_the_worker_has_died_rounds_are_still_noted(partner):
    series, executor, session = match_with(partner)
    play_round(series)
    session.update()
    session.lesson.set_exception(BrokenProcessPool())
    with pytest.raises(InputError, match="has died"):
        session.update()
    play_round(series)
    session.update()
    assert len(executor.asked) == 1 and partner.card().rounds == 2
