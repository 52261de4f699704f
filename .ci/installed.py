"""Plays every game with an installed Mindfield. `.ci/wheel` runs it, outside the checkout."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

COMMAND = Path(sys.executable).with_name("mindfield")
MATCHES = (
    "tanks neural veteran rookie clone python",
    "hexwar search balanced --map small",
    "squad loyal emotional",
    "evacuation nearest --map bottleneck",
    "flags bt fsm --map court",
)


def mindfield(command: str) -> dict:
    answer = subprocess.run([COMMAND, *command.split(), "--json"], check=True, stdout=subprocess.PIPE)
    return json.loads(answer.stdout)


def play_without_a_window() -> None:
    for match in MATCHES:
        game = match.split()[0]
        result = mindfield(f"match {match} --seed 1 --record {game}.replay")
        assert not any(brain["faults"] for brain in result["brains"]), result
        assert mindfield(f"replay verify {game}.replay")["verified"]
        assert mindfield(f"check {game}.replay")["ok"]
        mindfield(f"new {game} bt {game}.yaml")
    assert Path(
        mindfield("tournament tanks neural tanks.yaml --rounds 2 --jobs 2 --out results")["report"]
    ).exists()


def do_the_course() -> None:
    exercises = mindfield("exercise")["exercises"]
    assert len(exercises) == 12
    answers = Path(__file__).parents[1] / "tests/games/lab/exercises/answers"
    assert mindfield(f"exercise planning {shutil.copy(answers / 'planning.py', '.')} --report marked")[
        "passed"
    ]
    mindfield("exercise --create own")
    with zipfile.ZipFile(mindfield("exercise own --autograder own.zip")["file"]) as autograder:
        assert {"pyproject.toml", "data/tanks/rules.yaml", "games/lab/report.html"} <= {
            *autograder.namelist()
        }


def use_the_library() -> None:
    import mindfield as library
    from ai.agent import Agent

    result = library.match("tanks", "fsm", "bt", rounds=4, seed=1)
    assert result.digest == mindfield("match tanks fsm bt --rounds 4 --seed 1")["digest"]
    assert "<img" in result.replay(2)._repr_html_()  # a film needs the `video` extra
    assert library.tournament("tanks", lambda senses, memory: ["chase"], "bt", rounds=2, jobs=2).brains
    assert library.tune("tanks", "bt", "fsm", rounds=200).parameters
    assert library.diagnose("tanks", "bt", "fsm", rounds=200, out="diagnosis").report
    assert Path(library.__file__).with_name("py.typed").exists()
    Path("guard.yaml").write_text("kind: bt\ntree: {sequence: [{if: near}, shout]}")
    assert Agent("guard.yaml", ["near"], ["shout"]).tick(0.1, near=True) == ["shout"]


def play_in_a_window() -> None:
    from games.app.catalogue import GAMES, load_game
    from games.app.screens.entry import launcher_window
    from games.app.screens.live.play import Play, open_play
    from games.engine.language import tr
    from games.engine.setup import Request

    window = launcher_window()
    assert tr("Play") == "Jugar"
    for game in map(load_game, GAMES):
        open_play(window, game, Request(game.lineups.default, seed=1))
        while not (isinstance(scene := window.scenes[-1], Play) and scene.current.tick >= 30):
            assert not hasattr(scene, "text"), scene.text
            if scene is not window.scenes[0] and hasattr(scene, "cancel"):  # the first-run hint
                scene.cancel()
            window.frame(0.1)
        window.go_home()
    window.close()


if __name__ == "__main__":
    assert not importlib.util.find_spec("torch")
    assert Path(importlib.util.find_spec("games").origin).is_relative_to(sys.prefix)
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    os.environ |= {"MINDFIELD_HOME": "home", "MINDFIELD_LANGUAGE": "es"}
    play_without_a_window()
    use_the_library()
    do_the_course()
    play_in_a_window()
    print("The installed Mindfield plays every game.")
