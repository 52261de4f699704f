import csv
import json
import shutil

import imageio_ffmpeg
import numpy as np
import pygame
import pytest

from games.app import exporting
from games.app.catalogue import game_of
from games.app.cli import run
from games.engine.files import folders
from games.engine.replay import Replay
from games.engine.system import extras
from games.ui.export import screenshots
from tests.games.recordings import record


def export(replay, out, *options):
    return run(["replay", "export", str(replay.path), str(out), *options])


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def film(path):
    reader = imageio_ffmpeg.read_frames(str(path))
    facts = next(reader)
    return facts, [np.frombuffer(data, np.uint8).reshape(*facts["size"][::-1], 3) for data in reader]


@pytest.mark.parametrize(
    ("game", "name", "size", "rate"),
    [
        ("tanks", "a.MP4", (1280, 720), 30),
        ("hexwar", "-é b.gif", (800, 450), 20),
        ("squad", "a.gif", (800, 450), 20),
    ],
)
def test_a_film_lasts_as_long_as_its_stretch_and_shows_what_the_view_draws(tmp_path, game, name, size, rate):
    replay = record(game, frames=70)
    assert export(replay, tmp_path / name, "--from", "0.5", "--to", "1") == 0
    facts, pictures = film(tmp_path / name)
    assert (facts["size"], facts["fps"], len(pictures)) == (size, rate, rate // 2 + 1)

    def error(picture, seconds):
        still = screenshots.picture(game_of(replay), replay, round(seconds * replay.ticks_per_second), size)
        return np.abs(pygame.surfarray.array3d(still).swapaxes(0, 1) - picture.astype(int)).mean()

    assert error(pictures[0], 0.5) < min(3, error(pictures[0], 1))
    assert error(pictures[-1], 1) < min(3, error(pictures[-1], 0.5))


def test_the_table_has_a_row_for_each_agent_in_each_tick(tmp_path):
    replay = record("tanks", "human", "classic", frames=90, map="open")
    assert export(replay, tmp_path / "duel.csv", "--from", "0.5") == 0
    rows = table(tmp_path / "duel.csv")
    assert [(row["tick"], row["agent"]) for row in rows] == [(str(t), a) for t in range(30, 91) for a in "12"]
    person, rival = rows[2:4]  # the frame after a decision
    assert [person[key] for key in ("seconds", "brain", "health", "skill.drive")] == [
        "0.517",
        "human",
        "100",
        "",
    ]
    assert [value for key, value in person.items() if key.startswith("command.")] == [
        "100",
        "30",
        "-20",
        "150",
        "1",
    ]
    assert (rival["state"], rival["skill.drive"]) == ("approach", "chase")
    gap = np.hypot(*(float(person[key]) - float(rival[key]) for key in ("position_x", "position_y")))
    assert float(rival["sense.distance"]) == pytest.approx(gap, abs=0.4)
    assert sum("fire" in row["events"] for row in rows[::2]) == 1, "it fired at 0 s, and reloads in 1.1 s"


@pytest.mark.parametrize("game", ["hexwar", "squad"])
def test_every_games_table_is_square(tmp_path, game):
    replay = record(game, frames=5)
    assert export(replay, tmp_path / "a.csv") == 0
    rows = table(tmp_path / "a.csv")
    assert len(rows) == 6 * len(replay.setup.agents)
    assert not any(None in row or None in row.values() for row in rows)


def test_names_stay_text_in_the_table(tmp_path):
    for file, name in (("a.yaml", "=SUM(A1)"), ("b.yaml", '<script>alert("a,b")</script>')):
        brain = {"kind": "bt", "game": "tanks", "name": name, "tree": "chase"}
        (tmp_path / file).write_text(json.dumps(brain))
    export(record("tanks", tmp_path / "a.yaml", tmp_path / "b.yaml", frames=1), tmp_path / "a.csv")
    assert [row["brain"] for row in table(tmp_path / "a.csv")[:2]] == [
        "'=SUM(A1)",
        '<script>alert("a,b")</script>',
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.avi", "must end in .png, .gif, .mp4 or .csv"),
        ("a.png --from 0", "use --at"),
        ("a.csv --at 0", "use --from and --to"),
        ("a.gif --from 0.4 --to 0.2", "--from must not be later than --to"),
        ("a.csv --to 9", "--to must be from 0 to 0.50 seconds"),
        ("a.mp4 --from nan", "--from must be from 0 to"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tmp_path, capsys, arguments, message):
    name, *options = arguments.split()
    assert export(record(), tmp_path / name, *options) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
    assert not (tmp_path / name).exists()


def test_a_film_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setitem(extras.EXTRAS, "video", ("no_such_module",))
    assert export(record(), tmp_path / "a.mp4") == 2
    assert "is not installed: run" in capsys.readouterr().err


def test_an_encoder_that_fails_is_reported(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("games.ui.export.video._H264", "-c:v no_such_codec -f mp4")
    assert export(record(), tmp_path / "a.mp4") == 2
    assert "no_such_codec" in capsys.readouterr().err
    assert not (tmp_path / "a.mp4").exists()


@pytest.mark.parametrize("name", ["a.csv", "a.mp4"])
def test_an_export_that_is_interrupted_leaves_what_was_there(tmp_path, name):
    replay, out = record(), tmp_path / "out" / name
    folders.write_atomically(out, b"precious")

    def interrupt(share):
        if share > 0.3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        exporting.export(game_of(replay), replay, range(len(replay)), out, interrupt)
    assert [(path, path.read_bytes()) for path in out.parent.iterdir()] == [(out, b"precious")]


@pytest.mark.parametrize(
    ("game", "key", "value"),
    [("tanks", "speed", 3), ("hexwar", "concede_share", 0.9), ("squad", "round_seconds", 7)],
)
def test_a_replay_plays_and_verifies_as_before_once_the_rules_file_has_changed(
    tmp_path, monkeypatch, game, key, value
):
    replay = record(game)
    assert export(replay, tmp_path / "before.png") == 0
    shutil.copytree(folders.DATA / game, tmp_path / "data" / game)
    rules = tmp_path / "data" / game / "rules.yaml"
    rules.write_text(rules.read_text().replace(f"\n{key}: ", f"\n{key}: {value} # was "))
    monkeypatch.setattr(folders, "DATA", tmp_path / "data")
    assert record(game, frames=1).setup.rules[key] == value != Replay(replay.path).setup.rules[key]
    assert export(replay, tmp_path / "after.png") == 0
    assert (tmp_path / "after.png").read_bytes() == (tmp_path / "before.png").read_bytes()
    assert run(["replay", "verify", str(replay.path)]) == 0
