import json
import os
import signal
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

import pygame
import pytest
import typer.main

import games
from games.app.catalogue import GAMES, load_game
from games.app.cli import app, run
from games.engine.brains.loading import load_brain
from games.engine.replay import Replay, library
from games.engine.storage.user_data import Storage

MAIN = [sys.executable, str(Path(games.__file__).parents[1] / "main.py")]


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command in a scratch folder, checks its exit status, and returns what it printed."""
    monkeypatch.chdir(tmp_path)

    def cli(command, status=0):
        assert run(command.split()) == status, capsys.readouterr()
        out, err = capsys.readouterr()
        if "--json" in command and out:
            return json.loads(out)
        if status == 2:
            assert (out, err.count("\n")) == ("", 1)
        return out + err

    return cli


def commands(group=None, prefix=""):
    for name, command in getattr(group or typer.main.get_command(app), "commands", {}).items():
        yield prefix + name
        yield from commands(command, f"{prefix}{name} ")


@pytest.mark.parametrize("command", ["", *commands()])
def test_every_command_has_help_with_an_example(cli, command):
    assert f"Example: mindfield {command}" in " ".join(cli(f"{command} --help").split()) + " "


def test_version(cli):
    assert cli("--version") == f"mindfield {games.__version__}\n"


def test_list_names_games_and_their_contents(cli):
    assert [game["name"] for game in cli("list --json")["games"]] == [
        "tanks",
        "hexwar",
        "squad",
        "evacuation",
        "flags",
    ]
    tanks = cli("list tanks --json")
    assert {brain["name"] for brain in tanks["brains"]} >= {
        *("classic", "fsm", "bt", "clone", "neural", "orbiter", "idle", "random")
    }
    assert {item["name"] for item in tanks["maps"]} == {"open", "depot", "maze", "ruins", "random"}
    assert (tanks["senses"][0]["name"], tanks["senses"][0]["unit"]) == ("distance", "m")
    assert "take_cover" in cli("list tanks")


def test_a_match_prints_rates_with_intervals_and_is_recorded(cli):
    result = cli("match tanks orbiter idle+idle classic --rounds 12 --seed 1 --json")
    assert [brain["name"] for brain in result["brains"]] == ["orbiter", "idle+idle", "classic"]
    assert sum(brain["wins"] for brain in result["brains"]) + result["draws"] == 12
    assert set(result["brains"][0]["stats"]) == {
        *("accuracy", "shots", "damage_dealt", "damage_taken", "self_damage", "moving_share", "seconds_alive")
    }
    assert "{:.1%} to {:.1%}".format(*result["brains"][0]["ci95"]) in cli(
        "match tanks orbiter idle+idle classic --rounds 12 --seed 1"
    )
    assert len(Storage().history()) == len(library.recordings()) == 2


def test_a_lone_brains_figures_are_printed_once(cli):
    assert cli("match evacuation --map corridor --seed 1").count("left_inside") == 1


def test_a_fresh_seed_is_printed_and_repeats_the_match(cli):
    first = cli("match tanks --json")
    assert cli(f"match tanks --seed {first['seed']} --json") == first


def test_a_spec_that_was_never_trained_plays_with_a_warning(cli):
    cli("new tanks neural net.yaml")
    assert "warning: net (untrained) acts at random" in cli("match tanks net.yaml idle")


def test_a_match_goes_on_when_the_users_folder_cannot_be_written(cli, home):
    home.write_text("a file, not a folder")
    assert "so no history, replay or setting is kept" in cli("match tanks")


def test_a_recording_is_described_verified_and_exported(cli, tmp_path):
    result = cli("match tanks bt classic --seed 4 --map maze --record duel.replay --json")
    info = cli("replay info duel.replay --json")
    assert (info["brains"], info["map"], info["seed"], info["complete"]) == (
        ["bt", "classic"],
        "maze",
        4,
        True,
    )
    assert info["seconds"] == pytest.approx(result["stats"]["seconds"], abs=0.001)
    assert cli("replay verify duel.replay --json")["verified"]
    assert cli("replay export duel.replay early.png --at 1.5 --json")["frame"] == 90
    cli("replay export duel.replay last.png")
    early, last = (pygame.image.load(tmp_path / name) for name in ("early.png", "last.png"))
    assert early.get_size() == (1280, 720)
    assert pygame.image.tobytes(early, "RGB") != pygame.image.tobytes(last, "RGB")
    assert "--at must be from 0 to" in cli("replay export duel.replay late.png --at 99", 2)
    assert "must end in .png" in cli("replay export duel.replay film.avi", 2)


def test_a_replay_outlives_a_change_of_rules_and_verify_says_so(cli, monkeypatch):
    cli("match tanks --seed 1 --record duel.replay")
    monkeypatch.setattr("games.tanks.game.Tanks.rules_version", 99)
    monkeypatch.setattr("games.tanks.world.SPAWN_TURN", 5)
    report = cli("replay verify duel.replay", 1)
    assert "rules version" in report
    assert "round 1, tick 0: a difference in 'heading'" in report
    cli("replay export duel.replay still.png")


@pytest.mark.parametrize(
    ("command", "output"),
    [
        ("match tanks --record {}", "kept.replay"),
        ("replay export duel.replay {}", "kept.png"),
        ("train tanks --imitate idle --steps 1 --out .", "brain.safetensors"),
    ],
)
def test_an_output_is_overwritten_only_by_force(cli, tmp_path, monkeypatch, command, output):
    monkeypatch.setattr("games.tanks.game.Tanks.batch_size", 4)
    cli("match tanks --record duel.replay")
    (tmp_path / output).write_text("precious")
    assert "--force to overwrite" in cli(command.format(output), 2)
    assert (tmp_path / output).read_text() == "precious"
    cli(command.format(output) + " --force")
    assert (tmp_path / output).stat().st_size > 1000


def test_a_trained_brain_enters_a_match_under_its_folders_name(cli, monkeypatch):
    monkeypatch.setattr("games.tanks.game.Tanks.batch_size", 8)
    report = cli("train tanks --against classic --steps 500 --seed 1 --out pupil --json")
    assert report["steps"] >= 500
    assert report["win_rate"] == report["win_rates"]["classic"]
    assert cli("match tanks pupil idle --json")["brains"][0]["name"] == "pupil"
    assert "neural for tanks" in cli("check pupil")
    assert "brain.safetensors, beside it" in cli("check pupil/checkpoint.safetensors", 2)


@pytest.mark.skipif(os.name == "nt", reason="needs named pipes and links")
def test_force_replaces_neither_a_pipe_nor_a_link(cli, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "a device or a pipe" in cli("match tanks --record pipe --force", 2)
    assert (tmp_path / "pipe").is_fifo()
    (tmp_path / "latest").symlink_to("real.rec")
    cli("match tanks --record latest --force")
    assert (tmp_path / "latest").is_symlink()
    assert "replay for tanks" in cli("check real.rec")


@pytest.mark.parametrize(
    ("game", "kind"),
    [*product(GAMES, ["fsm", "bt", "goals", "utility", "goap", "python"]), ("hexwar", "search")],
)
def test_a_starter_is_sound_and_plays_the_match_that_new_suggests(cli, brief, game, kind):
    suggestion = cli(f"new {game} {kind} mine").splitlines()[-1].split()
    [name] = [word for word in suggestion if word.startswith("mine.")]
    assert cli(f"check {name} --game {game} --json")["files"][0]["warnings"] == []
    rules = Path(brief(load_game(game))).name
    brains = cli(f"match {' '.join(suggestion[2:])} --rules {rules} --seed 1 --json")["brains"]
    assert [brain["faults"] for brain in brains if brain["name"] == "mine"] == [0]


@pytest.mark.parametrize("game", [name for name in GAMES if load_game(name).training])
def test_a_neural_starter_is_sound_and_plays_before_it_is_trained(cli, game):
    assert f"train {game} --spec mine.yaml --against" in cli(f"new {game} neural mine")
    assert cli("check mine.yaml --json")["files"][0]["warnings"] == []
    brains = cli(f"match {game} {' '.join(load_game(game).lineups.preview('mine.yaml'))} --seed 1 --json")[
        "brains"
    ]
    assert [brain["faults"] for brain in brains if brain["name"] == "mine (untrained)"] == [0]


def test_a_spec_from_a_teacher_trains_and_then_plays_as_the_result(cli, tmp_path):
    lesson = cli("new tanks neural copy.yaml --imitate classic").splitlines()[-1].removeprefix("  mindfield ")
    assert "inputs: [distance]" in (tmp_path / "copy.yaml").read_text()
    assert cli(f"{lesson} --steps 2000 --seed 1 --jobs 1 --json")["by_output"].keys() == {
        "drive",
        "turret",
        "gun",
    }
    assert cli("match tanks copy.yaml idle --json")["brains"][0]["name"] == "copy"
    # A namesake elsewhere neither borrows that network nor takes its place.
    (other := tmp_path / "other" / "copy.yaml").parent.mkdir()
    other.write_text((tmp_path / "copy.yaml").read_text())
    assert cli("match tanks other/copy.yaml idle --json")["brains"][0]["name"] == "copy (untrained)"
    cli("train tanks --spec other/copy.yaml --steps 1 --jobs 1")
    first, second = (load_brain(load_game("tanks"), name) for name in ("copy.yaml", "other/copy.yaml"))
    assert (first.about, second.about) == (
        "A network that imitates classic.",
        "A network trained by reward against classic.",
    )
    (tmp_path / "copy.yaml").write_text("kind: neural\ninputs: [health]")
    assert cli("match tanks copy.yaml idle --json")["brains"][0]["name"] == "copy (untrained)"


def test_new_keeps_an_existing_file_and_points_editors_to_a_schema(cli, tmp_path, home):
    (tmp_path / "mine.yaml").write_text("my work")
    assert "--force" in cli("new tanks bt mine", 2)
    assert "ends in .py" in cli("new tanks python mine.yaml --force", 2)
    assert (tmp_path / "mine.yaml").read_text() == "my work"
    cli("new tanks bt mine.yaml --force")
    schema = home / "schemas" / "tanks.bt.schema.json"
    assert (tmp_path / (tmp_path / "mine.yaml").read_text().split("$schema=")[1].strip()).samefile(schema)
    assert "chase" in json.loads(schema.read_text())["definitions"]["skill"]["enum"]


def test_schema_writes_a_file_for_each_kind(cli):
    files = cli("schema hexwar --out schemas --json")["files"]
    assert {"fsm", "bt", "map", "rules", "personas"} < {Path(file).name.split(".")[1] for file in files}
    assert "--force" in cli("schema hexwar --out schemas", 2)


def test_a_tree_plays_the_same_after_going_to_xml_and_back(cli):
    cli("export tanks bt tree.xml")
    cli("export tanks tree.xml tree.yaml")
    digests = {
        cli(f"match tanks {name} fsm --seed 1 --json")["digest"] for name in ("bt", "tree.xml", "tree.yaml")
    }
    assert len(digests) == 1
    assert "trees to .xml" in cli("export tanks fsm machine.xml", 2)


def test_check_warns_and_still_passes(cli, tmp_path):
    (tmp_path / "lost.yaml").write_text("kind: fsm\ninitial: here\nstates:\n  here:\n  there:\n")
    assert "warning: lost.yaml:5: state 'there' is unreachable" in cli("check lost.yaml")


def test_check_reports_each_file(cli, tmp_path):
    (tmp_path / "loose.yaml").write_text("kind: bt\ntree: {sequence: [{if: hunger > 3}, eat]}\n")
    (tmp_path / "map.yaml").write_text("kind: map\ngame: tanks\ntiles: |\n  ..x\n")
    assert "structure only" in cli("check loose.yaml")
    assert "loose.yaml:2: unknown sense 'hunger'" in cli("check loose.yaml --game tanks", 2)
    report = cli("check loose.yaml map.yaml --json", 2)
    assert [entry["ok"] for entry in report["files"]] == [True, False]
    assert report["files"][1]["error"].startswith("map.yaml:3: unknown tile 'x' in row 1")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("match tnaks", "unknown game 'tnaks'; did you mean 'tanks'?"),
        ("match tanks fsm nueral", "did you mean 'neural'?"),
        ("match tanks --map depo", "did you mean 'depot'?"),
        ("match tanks --rules blits", "did you mean 'blitz'?"),
        ("match tanks fsm", "2 to 8 sides, not 1"),
        ("match tanks fsm+ bt", "write a team as a+b"),
        ("match tanks --map=", "unknown tanks map ''"),
        ("match tanks --record broken.yaml/x.replay", "broken.yaml is not a folder"),
        ("maps", "generate, pick"),
        ("replay", "watch, info, verify, export"),
        ("match tanks bt+bt+bt+bt+bt bt+bt+bt+bt", "holds 8 tanks"),
        ("match tanks human bt", "needs a window"),
        ("match tanks missing.yaml bt", "missing.yaml: no such file"),
        ("match tanks broken.yaml bt", "broken.yaml:3: not valid YAML"),
        ("match tanks junk.safetensors bt", "junk.safetensors: this is not a trained brain"),
        ("match tanks --rounds 0", "--rounds"),
        ("match tanks --ronds 5", "--rounds"),
        ("mach tanks", "match"),
        ("play tanks human btt", "did you mean 'bt'?"),
        ("replay info broken.yaml", "broken.yaml: this is not a Mindfield replay"),
        ("replay verify damaged.replay", "damaged.replay: the replay is damaged"),
        ("replay watch damaged.replay", "damaged.replay: the replay is damaged"),
        ("replay export damaged.replay out.png", "damaged.replay: the replay is damaged"),
        ("check damaged.replay", "damaged.replay: the replay is damaged"),
        ("train tanks --against bt --seconds nan", "--seconds"),
        ("train tanks", "either --imitate BRAIN or --against BRAIN"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(cli, tmp_path, command, message):
    (tmp_path / "broken.yaml").write_text("kind: bt\ntree:\n  - [chase\n")
    (tmp_path / "junk.safetensors").write_text("junk")
    if "damaged" in command:
        cli("match tanks --record damaged.replay")
        data = (tmp_path / "damaged.replay").read_bytes()
        (tmp_path / "damaged.replay").write_bytes(data[:5000] + b"?" * 50 + data[5050:])
    assert message in cli(command, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_names_the_headless_commands():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(MAIN, env=environment, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no display" in done.stderr.splitlines()[-1]


@pytest.mark.parametrize("how", ["kill"] if os.name == "nt" else ["kill", "ctrl-c"])
def test_a_match_stopped_half_way_leaves_a_replay_that_plays(cli, tmp_path, how):
    (tmp_path / "long.yaml").write_text("kind: rules\nround_seconds: 3600\ndamage: 0\n")
    path = tmp_path / "cut.replay"
    command = [*MAIN, "match", "tanks", "--rules", "long.yaml", "--record", path.name]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        while process.poll() is None and (not path.exists() or path.stat().st_size < 30_000):
            time.sleep(0.02)
        process.kill() if how == "kill" else process.send_signal(signal.SIGINT)
        assert process.stderr.read() == b""
    assert how == "kill" or process.returncode == 130
    replay = Replay(path)
    assert not replay.complete
    assert replay[-1].tick == len(replay) - 1 > 120
    assert cli("replay verify cut.replay --json")["verified"]
    cli("replay export cut.replay last.png")


def test_numpy_is_not_imported_before_its_threads_are_limited():
    code = "import sys, games.app.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
