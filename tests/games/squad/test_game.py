from dataclasses import replace

import numpy as np
import pytest

from games.engine.brains.loading import load_brain
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.progression import progression_of
from games.engine.replay import Replay
from games.engine.session.requests import build_setup, load_map
from games.engine.session.results import play_chunk
from games.engine.session.verify import first_difference
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.squad.game import Squad
from games.squad.progression import best_scores

GAME = Squad()


def short(*brains, seconds=20, **request):
    setup = build_setup(GAME, Request(brains, seed=5, **request))
    setup.rules["round_seconds"] = seconds
    return setup


def test_a_round_does_not_depend_on_its_batch_even_when_others_end_first():
    setup = short("traitor", "emotional", rules="nightmare")
    together = play_chunk(GAME.reference, setup, range(4), None)
    assert len({result.outcome.stats["seconds"] for result in together}) > 1
    assert together == [play_chunk(GAME.reference, setup, range(i, i + 1), None)[0] for i in range(4)]


def test_a_recording_with_feelings_verifies_and_holds_the_live_frames(tmp_path):
    setup, path = short("traitor", "emotional", seconds=10), tmp_path / "squad.replay"
    play_chunk(GAME.reference, setup, range(2), path)
    replay, match = Replay(path), new_match(GAME, setup, range(1))
    assert first_difference(GAME, replay) is None
    for stored in replay:
        live = match.frame()
        assert (stored.events, stored.thoughts) == (live.events, live.thoughts)
        assert all(np.array_equal(stored[name], live[name]) for name in live.arrays)
        match.step()
    assert {"feel", "say"} <= {event.kind for frame in replay for event in frame.events}


def test_surviving_to_the_time_limit_is_a_win():
    [result] = play_chunk(GAME.reference, short(seconds=2), range(1), None)
    assert (result.outcome.winner, result.outcome.stats["seconds"]) == (0, 2)


def test_a_preset_scales_the_enemies_and_not_the_friends():
    soldiers = GAME.create(short(rules="easy"), range(1)).soldiers[0]
    assert soldiers["energy"].tolist() == pytest.approx([100, 100, 120, 72, 48, 36])


@pytest.mark.parametrize(
    ("names", "brains"),
    [
        (["idle"], "idle emotional brute gunner sniper scout"),
        (["loyal", "stoic", "scout"], "loyal stoic scout scout scout scout"),
        (["loyal", "stoic", "brute+sniper"], "loyal stoic brute sniper brute sniper"),
    ],
)
def test_missing_names_are_filled_in(names, brains):
    setup = short(*names)
    assert [setup.brain_of(agent).name for agent in range(6)] == brains.split()


@pytest.mark.parametrize(
    "names", ["loyal human", "loyal+idle stoic", "a b c d", "a b c+c+c+c+c", "a b human"]
)
def test_an_impossible_lineup_is_refused(names):
    with pytest.raises(InputError):
        GAME.lineups.entrants(names.split(), load_map(GAME, "courtyard"))


def test_each_shipped_brain_is_offered_for_one_seat():
    brains = [load_brain(GAME, name) for name in folders.named_files("squad", "brains")]
    assert [
        {brain.name for brain in brains if GAME.lineups.allows(entrant, brain.traits)} for entrant in range(3)
    ] == [
        {"loyal", "selfish", "idle", "traitor", "veteran", "newcomer"},
        {"emotional", "stoic", "fsm", "bt", "forgiving", "resentful", "pessimistic", "timid"}
        | {"utility", "goap", "neural", "random"},
        {"brute", "gunner", "sniper", "scout", "wolf", "boar", "spitter", "warden", "overseer"},
    ]


@pytest.mark.parametrize(
    ("tiles", "message"),
    [
        ("1.x", "exactly one '2'"),
        ("1.2", "at least one 'x'"),
        ("12x ..", "row 2 is 2 tiles long"),
        ("12x .?.", "unknown tile '.' in row 2"),
        ("12#x", "cannot reach row 1, column 4"),
        ("12x" + "." * 40, "at most 40 tiles wide"),
    ],
)
def test_a_bad_map_gets_one_line(tmp_path, tiles, message):
    path = tmp_path / "bad.yaml"
    path.write_text("kind: map\ngame: squad\ntiles: |\n" + "".join(f"  {row}\n" for row in tiles.split()))
    with pytest.raises(InputError, match=f"bad.yaml:3: .*{message}"):
        load_map(GAME, str(path))


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("like: stoic", "like: stoik", "did you mean 'stoic'"),
        ("like: stoic", "like: brute", "no goal hierarchy"),
        ("regain: 2", "regian: 2", "did you mean 'regain'"),
        ("rises: pickups", "rises: pikups", "did you mean 'pickups'"),
        ("since_partner_hit > 1", "since_partner_hti > 1", "did you mean 'since_partner_hit'"),
        ("threshold: 0.4", "threshold: 0,4", "decimals with a point"),
    ],
)
def test_a_mistake_in_a_brain_is_named_with_its_line(tmp_path, right, wrong, message):
    text = (folders.DATA / "squad/brains/emotional.yaml").read_text()
    line, path = text[: text.index(right)].count("\n") + 1, tmp_path / "mine.yaml"
    path.write_text(text.replace(right, wrong))
    with pytest.raises(InputError, match=f"mine.yaml:{line}: .*{message}"):
        load_brain(GAME, str(path))


def test_the_best_scores_are_kept_in_order_and_only_for_a_person(tmp_path):
    profile, path = Storage().profile(), tmp_path / "squad.replay"
    play_chunk(GAME.reference, short(seconds=1), range(1), path)
    replay = Replay(path)
    assert progression_of(GAME).record_result(profile, replay) == []

    replay.setup = build_setup(
        GAME, progression_of(GAME).next_match(profile, Request(map="courtyard", seed=1))
    )
    lines = []
    for kills in (3, 9, 1, 7, 5, 8, 2, 6, 4):
        replay.outcomes = [replace(replay.outcomes[0], stats={"score": kills, "seconds": 60})]
        lines += progression_of(GAME).record_result(profile, replay)
    assert lines[1:3] == [
        "A new record! Your best scores on normal: 9, 3.",
        "Your best scores on normal: 9, 3, 1.",
    ]
    assert [score.kills for score in best_scores(profile)] == [9, 8, 7, 6, 5, 4, 3, 2]

    replay.setup = replace(replay.setup, preset="hard")
    replay.outcomes = [replace(replay.outcomes[0], stats={"score": 1, "seconds": 60})]
    assert progression_of(GAME).record_result(profile, replay) == [
        "A new record! Your best scores on hard: 1."
    ]
    assert [score.difficulty for score in best_scores(profile)] == ["normal"] * 8 + ["hard"]
