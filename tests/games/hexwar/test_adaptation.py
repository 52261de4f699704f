import itertools
from dataclasses import replace

import numpy as np
import pytest

from ai.persona import DifficultyBand
from benchmarks.hexwar_maps import play_as, play_on
from games.engine.progression import progression_of
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.engine.storage.user_data import Storage
from games.hexwar.adaptation import history, matchmaker
from games.hexwar.adaptation.aims import aims_in
from games.hexwar.adaptation.analysis import analyse
from games.hexwar.adaptation.choice import shortlist
from games.hexwar.adaptation.coaching import EFFECTS
from games.hexwar.adaptation.game_trace import GameTrace, Turn, traces_in
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.pool import Pool
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_personas, own_personas
from games.hexwar.personas.simulation import play_boards
from tests.games.hexwar.scenes import GAME, board, rules, setup_on

EQUAL = load_personas(SHIPPED_PERSONAS.with_name("personas_equal.yaml"))


@pytest.fixture(scope="module")
def candidates(tmp_path_factory):
    pool = Pool(Storage(tmp_path_factory.mktemp("pool")), rules(), "small", 3)
    pool.stock(48)
    return pool.candidates()


def choose(candidates, player, goal, seed):
    return shortlist(candidates, replace(player, goal=goal), seed)[0]


def test_features_measured_by_hand():
    # Powers from the left: 8 + 2 = 10, 2 + 15 + 3 = 20, and 2 + 8 + 2 = 12. Moving first adds to two.
    early = rules().generation.money.compensation
    analysis = analyse(board("0C8 0. 1T 1. 1C2 0s 0C2 1."), rules(), central_share=0.25)
    most = rules().generation.money.range[1]
    expected = {
        "territory": [0.5, 0.5],
        "centrality": [0, 1],
        "control": [0, 1],
        "lone_hexes": [0, 1],
        "regions": [1, 0],
        "region_distance": [1, 0],
        "exposure": [0.5, 0.5],
        "army_type": [1, 0],
        "financial_freedom": [5 / most, 2 / most],
        "debt": [2 / 12, 0],
        # Contact is (1 + 1/2) / 2 on the left, and (1/2 + 1/2) / 2 on the right.
        "initial_pressure": [
            (0.75 * 20 + 0.5 * 20) / (22 + 2 * early),
            (0.75 * (10 + early) + 0.5 * (12 + early)) / 20,
        ],
        "future_pressure": [20 / (22 + 2 * early), (22 + 2 * early) / 20],
    }
    for name, values in expected.items():
        assert analysis.seats[name] == pytest.approx(values), name
    assert analysis.board["diameter"] == 1


def test_a_new_player_gets_one_of_the_easiest_fifth(candidates):
    choices = [choose(candidates, Player(), "auto", seed) for seed in range(10)]
    assert max(choice.difficulty for choice in choices) <= 0.2
    assert len({choice.map for choice in choices}) > 1


def test_challenge_picks_the_worst_seat_for_the_habits_and_comfort_the_best(candidates):
    player = Player.like("aggressive", EQUAL)
    hard, easy = (choose(candidates, player, goal, 1) for goal in ("challenge", "comfort"))
    inside = (candidates.difficulty >= 0.4) & (candidates.difficulty <= 0.6)
    of = candidates.features
    trouble = (of["centrality"] + of["exposure"] + 2 - of["financial_freedom"] - of["army_type"])[inside] / 4
    assert (hard.score, easy.score) == pytest.approx((trouble.max(), 1 - trouble.min()))


def test_auto_moves_from_comfort_to_challenge(candidates):
    player = Player.like("defensive", EQUAL)
    for low, goal in ((0.0, "comfort"), (0.8, "challenge")):
        player.window = DifficultyBand(low, 0.2)
        assert choose(candidates, player, "auto", 1).map == choose(candidates, player, goal, 1).map


def test_a_distant_enemy_presses_less():
    # Each region's power is 2 and its head start. The far enemy is three steps away.
    early = rules().generation.money.compensation
    assert analyse(board("0C 0. 1C 1. 2C 2."), rules(), 0.2).seats["future_pressure"][0] == pytest.approx(
        (2 + early / 2 + 2 / 3) / (2 + early)
    )


@pytest.mark.parametrize(("goal", "sign"), [("challenge", 1), ("comfort", -1)])
def test_each_reason_is_true_of_the_seat_and_serves_the_goal(candidates, goal, sign):
    wanted = {"centrality": 1, "exposure": 1, "financial_freedom": -1, "army_type": -1}
    choices = shortlist(candidates, replace(Player.like("aggressive", EQUAL), goal=goal), 1, 4)
    assert len({choice.map for choice in choices}) == 4
    for choice in choices:
        assert choice.why()[1] in [EFFECTS[name][sign * wanted[name] > 0].sentence for name in choice.reasons]
        for name in choice.reasons:
            assert np.sign(choice.features[name] - candidates.features[name].mean()) == sign * wanted[name]


@pytest.mark.parametrize("low", [0, 0.3, 0.6])
def test_the_gauge_rises_from_comfort_through_auto_to_challenge(candidates, low):
    player = replace(Player.like("defensive", EQUAL), window=DifficultyBand(low, 0.2))
    comfort, auto, hard = (choose(candidates, player, goal, 1) for goal in ("comfort", "auto", "challenge"))
    assert comfort.challenge <= auto.challenge < hard.challenge


def test_of_two_people_the_beginner_gets_the_easier_seat_whoever_is_first(candidates):
    beginner, expert = Player(), Player(window=DifficultyBand(0.8, 0.2))
    for later in (1, 2):
        [choice] = shortlist(candidates, expert, 1, others={later: beginner})
        [other] = choice.others
        assert (other.map, other.seat) == (choice.map, (choice.seat + later) % 3)
        assert other.difficulty < 0.3 and choice.difficulty > 0.7
    [choice] = shortlist(candidates, beginner, 1, others={1: beginner, 2: beginner})
    assert np.ptp([each.difficulty for each in (choice, *choice.others)]) < 0.5


def test_a_recent_map_is_not_repeated(candidates):
    player = Player.like("defensive", EQUAL)
    for _ in range(12):
        player.recent_maps.append(choose(candidates, player, "challenge", 1).map)
    assert len(set(player.recent_maps)) == 12


def test_the_person_gets_the_seat_that_was_chosen():
    profile, seats = Storage().profile(), set()
    for seed in range(8):
        setup = build_setup(
            GAME, progression_of(GAME).next_match(profile, Request(("random", "Human", "random"), seed=seed))
        )
        choice = choose(Pool(profile.storage, rules(), "medium", 3).candidates(), Player(), "auto", seed)
        assert (setup.map.name, setup.seats(0)[1], setup.briefing) == (choice.map, choice.seat, choice.why())
        seats.add(choice.seat)
    assert len(seats) > 1


def test_a_map_that_was_asked_for_is_kept():
    profile = Storage().profile()
    assert progression_of(GAME).next_match(profile, Request(map="lakeside", seed=1)) == Request(
        ("human", "easy"), "lakeside", 1
    )
    for request in (Request(("random", "random"), seed=1), Request(("human", "human"), "small", 1)):
        assert progression_of(GAME).next_match(profile, request) == request


@pytest.mark.parametrize(
    ("low", "level", "rivals"),
    [
        (0.19, "auto", ("easy", "easy")),
        (0.21, "auto", ("aggressive", "defensive")),
        (0.5, "auto", ("normal", "normal")),
        (0.8, "auto", ("hard", "hard")),
        (0.8, "easy", ("easy", "easy")),
    ],
)
def test_rivals_rise_with_the_window_unless_a_level_was_chosen(low, level, rivals):
    Player(window=DifficultyBand(low, 0.2), level=level).save(profile := Storage().profile())
    assert progression_of(GAME).next_match(profile, Request(map="atoll")).brains == ("human", *rivals)


@pytest.mark.parametrize(
    ("rival", "land", "low", "rung", "told"),
    [
        ("easy", [0.5, 0.6, 0.8], 0.0, 1, "so stronger rivals come at once: Ember, Bastion."),
        ("easy", [0.5, 0.3, 0.8], 0.0, 0, "you will start from a weaker position."),
        ("easy", [0.5, 0.3, 0.8], 0.19, 1, "Your next rivals are stronger: Ember, Bastion."),
        ("random", [0.5, 0.6, 0.8], 0.0, 0, "you will start from a weaker position."),
    ],
)
def test_rivals_rise_at_once_only_after_a_rout_of_worthy_ones(
    tmp_path, monkeypatch, rival, land, low, rung, told
):
    Player(window=DifficultyBand(low, 0.2)).save(profile := Storage().profile())
    replay = play_as("balanced", setup_on(("human", rival), "0C90 0. 0. 0. 1C 1."), tmp_path / "a.replay")
    won = replace(traces_in(replay)[0], land=land)
    monkeypatch.setattr("games.hexwar.progression.traces_in", lambda replay: [won])
    assert progression_of(GAME).record_result(profile, replay)[-1].endswith(told)
    assert Player.load(profile).rung == rung


def test_a_win_on_hints_is_no_rout():
    turns = [Turn({}, 0, {})] * 4
    assert [GameTrace("a", turns, [0.5, 0.8], True, False, hinted).is_rout() for hinted in (1, 2)] == [
        True,
        False,
    ]


def test_a_game_at_one_screen_counts_for_each_profile_and_not_for_a_guest(tmp_path):
    host, ana = Storage().profile(), Storage().profile("Ana", create=True)
    replace(Player.like("aggressive", EQUAL), size="small", people=3, companions=["Gone", "Ana"]).save(host)
    Player.like("defensive", EQUAL).save(ana)
    setup = build_setup(GAME, progression_of(GAME).next_match(host, Request(seed=1)))
    replay = play_as("balanced", setup, tmp_path / "a.replay")
    assert (replay.setup.profiles, [*aims_in(replay.setup.briefing)]) == (("Player", "", "Ana"), [0, 2])
    lines = progression_of(GAME).record_result(host, replay)
    assert [line.split(":")[0] for line in lines] == ["Player", "Ana"]
    for agent, profile in ((0, host), (2, ana)):
        [entry] = history.entries(profile)
        assert (entry.seat, entry.career.won) == (setup.seats(0)[agent], replay.winner == agent)


def test_damaged_progress_and_damaged_past_games_stop_nothing():
    profile = Storage().profile()
    play_on(profile, "balanced", ["random"], range(1))
    history.add(profile, replace(history.entries(profile)[0], number=2))
    profile.save("hexwar", {"games": 2, "goal": "glory"})
    with profile.storage.transaction() as database:
        database.execute("UPDATE hexwar_games SET entry = x'00ff' WHERE id = 1")
    assert (Player.load(profile).goal, [entry.number for entry in history.entries(profile)]) == ("auto", [2])


def test_opposite_play_gives_opposite_personas_and_different_maps(tmp_path):
    offers = {}
    for style in ("aggressive", "defensive"):
        profile = Storage().profile(style, create=True)
        for seed in range(3):
            setup = build_setup(GAME, progression_of(GAME).next_match(profile, Request(seed=seed)))
            replay = play_as(style, setup, tmp_path / f"{style}{seed}.replay")
            progression_of(GAME).record_result(profile, replay)
        player = Player.load(profile)
        assert player.games == 3
        assert player.memberships()[style] > 0.5
        # With the same window and no recent maps, only the styles can tell them apart.
        replace(player, window=Player().window, recent_maps=[]).save(profile)
        offers[style] = progression_of(GAME).next_match(profile, Request(seed=9))
    assert offers["aggressive"].map != offers["defensive"].map


def test_a_winner_gets_harder_maps_and_a_loser_easier_ones():
    offered = {}
    for own, rival in (("balanced", "random"), ("random", "balanced")):
        profile = Storage().profile(own, create=True)
        Pool(profile.storage, rules(), "small", 2).stock(60)
        Player(window=DifficultyBand(0.4, 0.2), size="small").save(profile)
        offered[own] = play_on(profile, own, [rival], range(4))
        games = history.entries(profile)
        for game, following in itertools.pairwise(games):
            assert following.window > game.window if game.career.won else following.window < game.window
    assert offered["balanced"][-1] > 0.6 >= offered["balanced"][0]
    assert offered["random"][-1] < 0.4 <= offered["random"][0]


def test_even_a_hard_fought_win_feels_easier_than_a_half():
    seesaw = [0.4, 0.1, 0.4, 0.1, 0.8]
    assert GameTrace("a", [], seesaw, won=True, lost=False).felt() < 0.5
    assert GameTrace("a", [], seesaw, won=False, lost=False).felt() == 1


def test_the_turns_of_a_replay_add_up_to_the_games_own_styles(tmp_path):
    setup = build_setup(GAME, Request(("aggressive", "human"), "small", 3, rotation=1))
    replay = play_as("defensive", setup, tmp_path / "a.replay")
    rival, person = traces_in(replay)
    assert (rival.player, person.player, person.won) == ("aggressive", "human", replay.winner == 1)
    for trace, stats in zip((rival, person), replay.outcomes[0].agent_stats, strict=True):
        styles = trace.habits().styles()
        assert styles == pytest.approx({name: stats[name] for name in styles}, abs=1e-3)
        assert trace.land[-1] == pytest.approx(stats["territory"], abs=1e-3)
    first = replay[0]
    assert person.turns[0].circumstances["money"] == first["money"][first["owner"] == 0].sum()


def test_a_generated_map_is_kept_and_can_be_played_from_another_seat(tmp_path):
    profile, setup = Storage().profile(), build_setup(GAME, Request(("random", "human", "bt"), "small", 5))
    replay = play_as("balanced", setup, tmp_path / "a.replay")
    progression_of(GAME).record_result(profile, replay)
    [entry] = history.entries(profile)
    assert (entry.number, entry.seat, entry.rivals, entry.window) == (1, 1, ["bt", "random"], 0)
    again = play_as("balanced", build_setup(GAME, matchmaker.rematch(GAME, entry, 2)), tmp_path / "b.replay")
    assert again[0]["agents"].tolist().index(*again.setup.humans) == 2
    for name in ("cells", "owner", "money"):
        assert np.array_equal(again[0][name], replay[0][name])
    assert history.entries(Storage().profile("Other", create=True)) == []


def test_a_game_still_counts_if_the_personas_file_broke_meanwhile(tmp_path):
    replay = play_as("bt", build_setup(GAME, Request(("human", "random"), "small", 1)), tmp_path / "a.replay")
    own_personas().parent.mkdir(parents=True)
    own_personas().write_text("kind: [")
    progression_of(GAME).record_result(Storage().profile(), replay)
    assert Player.load(Storage().profile(), EQUAL).games == 1


def test_each_trial_is_played_on_its_own_board_from_the_seat_asked_for():
    boards = [board("0C 0. 1C90 1. 1. 1. 1. 1."), board("0C90 0. 0. 0. 0. 0. 1C 1.")]
    tables = play_boards(("aggressive", "defensive"), boards, seat=1, seed=1)
    assert [(own.player, own.land[0], own.won, rival.won) for own, rival in tables] == [
        ("aggressive", 0.75, True, False),
        ("aggressive", 0.25, False, True),
    ]
