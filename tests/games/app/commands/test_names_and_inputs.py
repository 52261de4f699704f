"""Commands and screens play the file that was meant, and never write over what they read."""

import html
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from games.app.cli import run
from games.app.screens.setup.match_setup import MatchSetup
from games.app.screens.train.choices import Choices, Lesson
from games.engine.brains.loading import load_brain
from games.engine.command_lines import shared_command_line
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.session.requests import build_setup
from games.lab.training.checkpoint import Checkpoint
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run
from tests.games.engine.test_names import TANKS, brain, network, shadow_everything, write

POSIX_ONLY = pytest.mark.skipif(sys.platform == "win32", reason="it needs a POSIX shell, or links")
SMALL_SPEC = """\
kind: neural
inputs: [distance]
network_settings: {hidden_units: [4]}
hyperparameters: {buffer_size: 64, batch_size: 64, num_epoch: 1}
"""


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Runs a command in a scratch folder, and returns what it printed."""
    monkeypatch.chdir(tmp_path)
    write("brief.yaml", "kind: rules\nround_seconds: 2")

    def cli(command, status=0):
        assert run(shlex.split(command.removeprefix("mindfield"))) == status, capsys.readouterr()
        return capsys.readouterr()[status == 2]

    return cli


def test_training_prints_and_stores_names_that_mean_one_thing(cli, home):
    spec = write(home / "tanks/brains/small.yaml", SMALL_SPEC)
    lesson = "train tanks --imitate idle --steps 64 --rules brief.yaml --jobs 1 --spec small"
    brain(home / "tanks/brains/classic.yaml")
    hint = cli(f"{lesson} --out neural").splitlines()[-1]
    assert hint == "Watch it: mindfield play tanks ./neural builtin:classic"

    # A run finds its teacher again, whether its checkpoint has the name in full or bare.
    brain(home / "tanks/brains/idle.yaml")
    saved, folder = Checkpoint.load(Path("neural")), Path("neural")
    for teacher in (saved.config.teacher, "idle"):
        replace(saved, config=replace(saved.config, teacher=teacher)).save(folder)
        found = prepare_run(TANKS, TrainingConfig(), folder, resume=True).plan.teacher
        assert found == load_brain(TANKS, "builtin:idle")

    # A spec and the run that came from it are one brain, until the run belongs to another spec.
    shutil.copytree(folder, home / "training/tanks-small")
    assert load_brain(TANKS, "small").name == "small"
    spec.rename(spec.with_suffix(".yml"))
    with pytest.raises(InputError, match=r"user:small\.yml, user:training/tanks-small"):
        load_brain(TANKS, "small")


def test_a_reports_command_gives_the_same_digest_later_and_holds_no_home_folder(cli, home, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(Path("student_one").absolute()))
    network("my_network")
    far = brain("student_one/far away.yaml").absolute().as_posix()
    asked = f"tournament tanks my_network idle '{far}' --map open --rules brief.yaml --rounds 2 --seed 1"
    first = json.loads(cli(f"{asked} --jobs 1 --json"))
    page = html.unescape(Path(first["report"]).read_text(encoding="utf-8"))
    command = re.search("mindfield tournament [^<]*", page)[0]
    assert "~/far away.yaml" in command
    assert "student_one" not in command

    brain(home / "tanks/brains/my_network.yaml")
    shadow_everything(TANKS, home)
    assert "could be more than one" in cli(asked, 2)
    assert json.loads(cli(f"{command} --jobs 1 --json"))["digest"] == first["digest"]


@POSIX_ONLY
def test_a_shell_puts_back_the_user_name_that_a_shared_command_leaves_out(monkeypatch):
    for variable in ("LOGNAME", "USER"):
        monkeypatch.setenv(variable, "ann")
    paths = ["/media/ann/my class", "/scratch/ann"]
    command = shared_command_line("printf", "%s|", *paths)
    assert "ann" not in command
    assert subprocess.check_output(["sh", "-c", command], text=True).split("|")[:-1] == paths


def test_imitating_a_name_that_is_also_a_folder_of_replays_is_refused(cli):
    write("bt/game.replay", "")
    assert "builtin:bt, ./bt" in cli("train tanks --imitate bt", 2)


def test_resuming_a_run_that_is_not_there_is_refused(cli):
    assert "no checkpoint here to resume" in cli("train tanks --against idle --resume --out nowhere", 2)
    assert not os.path.exists("nowhere")


@pytest.mark.parametrize(
    ("command", "victim"),
    [
        ("match tanks b.yaml idle --record b.yaml", "b.yaml"),
        ("match tanks b.yaml idle --record hard_link", "b.yaml"),
        ("match tanks idle idle --map map.yaml --record map.yaml", "map.yaml"),
        ("match tanks idle idle --rules brief.yaml --record ./brief.yaml", "brief.yaml"),
        ("match tanks code.py idle --record aiming.py", "aiming.py"),
        ("match tanks code.py idle --record weights.json", "weights.json"),
        ("exercise machine class --out class/broken.yaml", "class/broken.yaml"),
        ("match tanks net idle --record net/brain.safetensors", "net/brain.safetensors"),
        ("export tanks b.yaml b.yaml", "b.yaml"),
        ("new tanks neural b.yaml --imitate b.yaml", "b.yaml"),
        ("train tanks --against idle --from net --out net", "net/brain.safetensors"),
        ("train tanks --imitate net --out net", "net/brain.safetensors"),
        ("train tanks --against net/history/step_1.safetensors --out net", "net/history/step_1.safetensors"),
        ("adjust --rules calm.yaml --out calm.yaml", "calm.yaml"),
        ("maps pick --persona aggressive --personas personas.yaml --out personas.yaml", "personas.yaml"),
    ],
)
def test_an_output_is_never_an_input_even_with_force(cli, command, victim):
    os.link(brain("b.yaml"), "hard_link")
    shutil.copy(folders.DATA / "tanks/maps/open.yaml", "map.yaml")
    shutil.copy(folders.DATA / "hexwar/personas.yaml", "personas.yaml")
    write("code.py", "import aiming\ndef decide(senses, memory):\n    return aiming.SKILLS\n")
    write("aiming.py", "import json\nSKILLS = json.load(open('weights.json'))\n")
    write("weights.json", '["aim"]')
    write("class/broken.yaml", "kind: fsm\n")
    write("calm.yaml", "kind: rules\n")
    folders.write_atomically(Path("net/history/step_1.safetensors"), network("net").read_bytes())
    before = Path(victim).read_bytes()
    assert "would overwrite the input" in cli(f"{command} --force", 2)
    assert Path(victim).read_bytes() == before


@POSIX_ONLY
def test_force_replaces_an_old_output_but_not_a_replay_behind_a_link(cli):
    for _ in range(2):
        cli("match tanks idle idle --rules brief.yaml --record duel.replay --force")
    Path("table.csv").symlink_to("duel.replay")
    assert "would overwrite the input duel.replay" in cli("replay export duel.replay table.csv --force", 2)


def test_the_set_up_screen_starts_on_the_built_in_brain_and_offers_its_namesake(bare_robot, home):
    brain(home / "tanks/brains/bt.yaml")
    bare_robot.window.push(screen := MatchSetup(bare_robot.window, TANKS))
    assert build_setup(TANKS, screen.request).brains[1].kind == "bt"
    bare_robot.frames()
    bare_robot.click("Tank 2")
    for _ in range(30):
        if screen.places[1].brain != "user:bt":
            bare_robot.press("right")
    assert build_setup(TANKS, screen.request).brains[1].about == "mine"


def test_the_train_screen_offers_and_takes_only_a_free_name(cli, home):
    network("my_network")
    brain(home / "tanks/brains/bt.yaml")
    choices = Choices(TANKS)
    assert (choices.teacher, choices.name) == ("builtin:bt", "bt_clone")
    choices.lesson = Lesson.REWARD
    assert choices.name == "my_network2"
    with pytest.raises(InputError, match="already a brain"):
        choices.rename("my_network")
