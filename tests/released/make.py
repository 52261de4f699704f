"""Saves this version's files and promises, so that later versions are tested against them.

Run `python -m tests.released.make` once for each release, after raising the version. First add the manual's new
Python names and examples to the files in `manual/`. A release's folder is never changed afterwards.
"""

import contextlib
import io
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

import games
from games.app.catalogue import GAMES
from games.app.cli import run
from games.app.screens.learn.screen import POINTS
from games.app.screens.live.end import EndScreen
from games.engine.campaign import campaign_of
from games.engine.files import folders
from games.engine.storage.user_data import Storage
from games.lab.sparring import trainer
from games.lab.sparring.partner import Partner
from tests.games.app.robot import Robot
from tests.games.app.screens.test_walk import play_hexwar, play_squad, play_tanks
from tests.games.lab.sparring import gym
from tests.released import interface

WRITTEN = {
    "small.yaml": "kind: neural\ngame: tanks\nnetwork_settings: {hidden_units: [4]}\n"
    "hyperparameters: {buffer_size: 1024}\n",
    "raw.yaml": "kind: neural\ngame: tanks\noutputs: controls\nnetwork_settings: {hidden_units: [4]}\n",
    "duel.yaml": "kind: rules\ngame: tanks\nround_seconds: 5\nfirst_to: 1\n",
    "room.yaml": "kind: map\ngame: evacuation\nwalkable: [[[0, 0], [6, 0], [6, 4], [0, 4]]]\nalarm: 0\n"
    "exits: [{area: [[5, 1], [6, 1], [6, 3], [5, 3]]}]\n"
    "people: [{count: 4, area: [[0, 0], [3, 0], [3, 4], [0, 4]], reaction: 0}]\n",
    "stroll.yaml": "kind: rules\ngame: squad\nexpedition: {seconds: 2}\nrun: {seconds: 4}\n",
    "skirmish.yaml": "kind: rules\ngame: flags\nround_seconds: 3\n",
    "evolving.yaml": "kind: neural\ngame: tanks\ninputs: [distance]\nnetwork_settings: {hidden_units: [2]}\n"
    "evolution: {population: 16}\n",
    "table.yaml": (folders.DATA / "tanks/starters/qtable.yaml").read_text(encoding="utf-8"),
}
MAKING = (
    "train tanks --against idle --spec small.yaml --rules blitz --steps 1000 --jobs 1 --seed 1",
    "train tanks --imitate classic --spec raw.yaml --rules duel.yaml --steps 1000 --jobs 1 --seed 1 --out raw",
    "export tanks small small.onnx",
    "export tanks bt tree.xml",
    "maps generate --count 1 --hexes 40 --players 2 --seed 1 --out generated",
    "tournament tanks fsm bt --rules duel.yaml --rounds 2 --seed 1 --jobs 1 --out results",
    "match squad loyal emotional --map expedition --rules stroll.yaml --seed 1",
    "match squad loyal emotional --map run --rules stroll.yaml --seed 1",
    "match flags bt fsm --map court --rules skirmish.yaml --seed 1",
    "train tanks --method qlearning --against idle --spec table.yaml --rules blitz --steps 1000 --jobs 1 --seed 1",
    "train tanks --method evolution --against idle --spec evolving.yaml --rules blitz --steps 1000 --jobs 1 --seed 1",
    "match tanks utility goap table evolving --rules duel.yaml --seed 1",
    "exercise --create home/exercises/turning",
)
RUNNING = (  # their JSON keeps its keys
    "list",
    "list tanks",
    "match tanks tanks_fsm.yaml tanks_bt.yaml small small.onnx tree.xml --rules duel.yaml --seed 1 --record new.replay",
    "replay verify new.replay",
    "replay export new.replay new.csv",
    "match hexwar hexwar_fsm.yaml hexwar_bt.yaml --map lakeside --seed 1",
    "match squad loyal emotional --map expedition --rules stroll.yaml --seed 1",
    "match evacuation evacuation_bt.yaml --map room.yaml --seed 1",
    "maps pick --profile Player --size small --seed 1",
    "tournament tanks fsm bt --rules duel.yaml --rounds 2 --seed 1 --jobs 1 --out results --resume",
    "train tanks --out home/training/tanks-small --resume --steps 1000 --jobs 1",
    "train tanks --out home/training/tanks-table --resume --steps 1000 --jobs 1",
    "train tanks --out home/training/tanks-evolving --resume --steps 1000 --jobs 1",
    "exercise turning home/course/turning.py --question 2 --seed 1",
)


def answer(command):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert run([*command.split(), "--json"]) == 0, command
    return json.loads(out.getvalue())


def stored():
    """Returns the stored data that only the window shows."""
    storage, partner = Storage(), Partner.of_current_profile(gym.TANKS)
    return {
        "profiles": storage.profile_names(),
        "matches": [[match.game, match.entrants, match.result] for match in storage.history()],
        "progress": {game: storage.profile().load(game) for game in GAMES},
        "sparring": partner.card().model_dump(mode="json", exclude={"version"}),
        "volume": storage.setting("volume"),
        "medals": campaign_of(gym.TANKS).medals(storage.profile()),
        "course": storage.setting(POINTS),
    }


def write_files():
    for name, text in WRITTEN.items():
        Path(name).write_text(text, encoding="utf-8")
    for game in GAMES:
        for starter in sorted((folders.DATA / game / "starters").iterdir()):
            if starter.is_file():
                shutil.copy(starter, f"{game}_{starter.name}")
        for folder in ("maps", "presets"):
            if paths := folders.named_files(game, folder).values():
                shutil.copy(min(paths, key=os.path.getsize), f"{game}_{folder}.yaml")
    for game, name in (("squad", "emotional"), ("hexwar", "search"), ("tanks", "hierarchical")):
        shutil.copy(folders.find(game, "brains", name), f"{game}_{name}.yaml")
    shutil.copy(folders.DATA / "hexwar" / "personas.yaml", "personas.yaml")


def earn_points_and_medals():
    starter = Path("home/exercises/turning/starter.py").read_text(encoding="utf-8")
    solved = starter.replace("return 0", "return (wanted - angle + 180) % 360 - 180")
    folders.write_atomically(Path("home/course/turning.py"), solved.encode())
    Storage().set_setting(POINTS, {"turning": 5})
    campaign = campaign_of(gym.TANKS)
    campaign.award(Storage().profile(), campaign.missions[0], campaign.missions[0].medals)


def play_in_the_window():
    robot = Robot()
    Storage().set_setting("volume", 0.25)
    matches = (
        (play_tanks, "tanks", ("human", "fsm"), {"rules": "duel.yaml"}),
        (play_hexwar, "hexwar", ("human", "balanced"), {"map": "small"}),
        (play_squad, "squad", ("human", "emotional"), {"rules": "nightmare"}),
        (
            lambda robot, play: robot.until(lambda: play.series.over, 0.1),
            "evacuation",
            ("nearest",),
            {"map": "room.yaml"},
        ),
    )
    for play_it, game, brains, request in matches:
        play_it(robot, robot.start(game, *brains, **request))
        robot.reach(EndScreen, dt=0.1)
        robot.window.go_home()
    play = robot.start("hexwar", "human", "aggressive", map="lakeside")
    robot.click("End turn")
    robot.until(lambda: play.current["turn"] == 2 and play.series.match.world.deciding()[0, 0], dt=0.1)
    robot.frames(dt=0.1)
    robot.window.close()


def spar():
    from ai.neural import Model

    partner = Partner.of_current_profile(gym.TANKS)
    partner.save_network(Model.from_bytes(Path("raw", folders.TRAINED_BRAIN).read_bytes()))
    with contextlib.closing(gym.start()) as series:
        gym.spar(partner, series)
        series.flush()
    with mock.patch.object(trainer, "CLONING_UPDATES", 5):
        trainer.give_lesson(partner)


def make(folder):
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        os.environ["MINDFIELD_HOME"] = "home"
        write_files()
        for command in MAKING:
            answer(command)
        play_in_the_window()
        spar()
        earn_points_and_medals()
        derived = shutil.ignore_patterns("tensorboard", "history", "raw", "*.html", "*.png", ".*")
        shutil.copytree(".", folder, ignore=derived)
        shutil.rmtree(folder / "results" / "replays", ignore_errors=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(shutil.copytree(folder, Path(scratch, "copy"))),
    ):
        files = [path.as_posix() for path in sorted(Path().rglob("*")) if path.suffix in folders.SUFFIXES]
        reading = [
            f"check {name}"
            for name in files
            if not name.endswith(("checkpoint.safetensors", "notebook.safetensors", "checks.py"))
        ]
        reading += [f"replay info {path.as_posix()}" for path in sorted(Path().rglob("*.replay"))]
        promised = {
            "interface": interface.describe(),
            "stored": stored(),
            "answers": {
                command: answer(command) for command in (*reading, "persona show --profile Player --seed 1")
            },
            "keys": {command: " ".join(sorted(interface.json_keys(answer(command)))) for command in RUNNING},
        }
    (folder / "promised.json").write_text(
        json.dumps(promised, indent=1, ensure_ascii=False) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "LANGUAGE": "en"}
    place = Path(__file__).resolve().parent / games.__version__
    if place.exists():
        sys.exit(f"{place} exists: raise the version first")
    make(place)
