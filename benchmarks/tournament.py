"""A class's tournament: 30 YAML tanks, 100 rounds a pairing, two jobs. It needs Linux or macOS.

python -m benchmarks.tournament [BRAINS [ROUNDS [FOLDER]]]
python -m benchmarks.tournament growth [BRAINS]

The brains are written here from a fixed seed, as a class might write them: half are machines and half
are trees, each with its own choice of habits and thresholds, and some are poor or timid.

`growth` compares BRAINS (20) with ten times as many, in two ways. First it plays whole tournaments of four
rounds a pairing. Then it times only the bookkeeping for Python brains, each of whose line-ups is a batch.
"""

import json
import math
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import numpy as np
import yaml

from ai.arrays import Json
from benchmarks.suite.processes import mindfield
from games.lab.tournament import Tournament, run
from games.lab.tournament.results_db import ROUND, BatchResult
from games.lab.tournament.schedule import TournamentBatch
from games.tanks.game import Tanks


class Habit(NamedTuple):
    name: str
    when: str
    until: str
    drive: str


class Design(NamedTuple):
    habits: list[Habit]  # the most urgent first; with none that holds, it hunts
    hunt: str
    turret: str
    shot: str


def design(luck: random.Random) -> Design:
    hurt, near, far = luck.randint(30, 85), luck.randint(5, 13), luck.randint(15, 28)
    danger = luck.choice(
        [f"incoming < {luck.randint(4, 9) / 10}", f"incoming_damage > {luck.randint(1, 12)}"]
    )
    optional = [
        Habit("evade", danger, "incoming > 1", "dodge"),
        Habit(
            "repair",
            f"health < {hurt} and kit_distance < 35",
            f"health >= {hurt} or kit_distance > 40",
            "fetch_kit",
        ),
        Habit("hide", "reload_left > 0.5 and cover_distance < 6", "reloaded", "take_cover"),
        Habit("flee", f"health < {hurt // 2} and enemy_health > health", f"health >= {hurt // 2}", "retreat"),
        Habit("unstick", "wall_ahead < 0.5 and speed < 1", "wall_ahead > 2", "reverse"),
        Habit("back_off", f"distance < {near}", f"distance > {near + 3}", "retreat"),
    ]
    footwork = luck.choice(["circle", "circle", "circle", "stop", "chase", "wander"])
    fight = Habit("fight", f"visible and distance < {far}", f"not visible or distance > {far + 3}", footwork)
    turret = luck.choice(["lead", "lead", "aim"])
    aimed = f"{turret}_error < {luck.randint(4, 15)}"
    shot = luck.choice([f"visible and {aimed}", f"visible and {aimed} and distance < {far + 6}", "visible"])
    habits = [habit for habit in optional if luck.random() < 0.55]
    return Design([*habits, fight], luck.choice(["chase"] * 5 + ["wander"]), turret, shot)


def machine(plan: Design, luck: random.Random) -> Json:
    """Firing is a transition that stays put, a second credit's job, or simply done while fighting."""
    gunnery = luck.choice(["transition", "credit", "always"])
    states: Json = {}
    for rank, habit in enumerate([*plan.habits, Habit("hunt", "", "", plan.hunt)]):
        ways: list[Json] = [{"to": urgent.name, "when": urgent.when} for urgent in plan.habits[:rank]]
        ways += [{"to": "hunt", "when": habit.until}] if habit.until else []
        if gunnery == "transition":
            ways.append({"to": habit.name, "when": f"reloaded and {plan.shot}", "do": ["fire"]})
        fires = ["fire"] if gunnery == "always" and habit.name != "hunt" else []
        states[habit.name] = {"do": [habit.drive, plan.turret, *fires], "transitions": ways}
    if luck.random() < 0.3:
        states["fight"]["latency"] = 0.3
    if gunnery != "credit":
        return {"kind": "fsm", "initial": "hunt", "states": states}
    states["track"] = {"do": [], "transitions": [{"to": "shoot", "when": plan.shot}]}
    states["shoot"] = {"do": ["fire"], "transitions": [{"to": "track", "when": f"not ({plan.shot})"}]}
    return {"kind": "fsm", "initial": ["hunt", "track"], "states": states}


def tree(plan: Design, luck: random.Random) -> Json:
    branches: list[Json] = [{"reactive_sequence": [{"if": h.when}, h.drive]} for h in plan.habits]
    if luck.random() < 0.4:
        branches[-1]["reactive_sequence"][1] = {"random": [plan.habits[-1].drive, "circle"]}
    gun = {"force_success": {"sequence": [{"if": plan.shot}, "fire"]}}
    tracks = {"reactive_fallback": [*branches, plan.hunt]}
    return {"kind": "bt", "tree": {"reactive_sequence": [plan.turret, gun, tracks]}}


def write_class(folder: Path | str, count: int) -> None:
    luck, folder = random.Random(1), Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count):
        student = f"student{number + 1:02d}"
        body = (tree if number % 2 else machine)(design(luck), luck)
        (folder / f"{student}.yaml").write_text(yaml.safe_dump(body | {"game": "tanks"}, sort_keys=False))


def measure(folder: Path, brains: int, rounds: int) -> str:
    write_class(folder / "class", brains)
    cost = mindfield(
        f"tournament tanks class --rounds {rounds} --seed 1 --jobs 2 --out results --force --json", folder
    )
    result = json.loads(cost.printed)
    played = sum(row["rounds"] for row in result["brains"]) // 2
    return (
        f"{played:,} rounds in {cost.seconds:.0f} s, with {cost.cpu_seconds:.0f} s of CPU "
        f"and {cost.megabytes:.0f} MB in all. Digest: {result['digest']}"
    )


def whole_tournament(folder: Path, brains: int) -> float:
    write_class(folder / "class", brains)
    return mindfield("tournament tanks class --rounds 4 --seed 1 --jobs 1 --out results", folder).cpu_seconds


def bookkeeping(folder: Path, brains: int) -> float:
    """Times the planning, the storing, the progress and the ratings. No round is played: the first seat wins."""

    def unplayed(batch: TournamentBatch) -> tuple[BatchResult, Json]:
        rounds = np.zeros(0 if batch.is_trial else len(batch.seeds), ROUND)
        if not batch.is_trial:
            rounds["seed"], rounds["entrants"], rounds["scores"] = batch.seeds, batch.lineups, (1, 0)
        return BatchResult(batch.number, rounds, []), {}

    (folder / "class").mkdir(parents=True)
    for number in range(brains):
        (folder / "class" / f"student{number}.py").write_text("def decide(senses, memory):\n    return []\n")
    asked = Tournament(Tanks(), (str(folder / "class"),), folder / "results", 10, 1, with_report=False)
    started = time.process_time()
    with mock.patch("games.lab.tournament.running.play", unplayed):
        for _ in run(asked):
            pass
    return time.process_time() - started


def growth(brains: str = "20") -> None:
    few, many = int(brains), 10 * int(brains)
    print(f"{many} brains have {math.comb(many, 2) / math.comb(few, 2):.0f} times the pairings of {few}.")
    for work in (whole_tournament, bookkeeping):
        with tempfile.TemporaryDirectory() as scratch:
            _, small, large = (
                work(Path(scratch, str(count)), count) for count in (2, few, many)
            )  # 2 warms up
        print(f"{work.__name__}: {small:.2f} s and {large:.2f} s of CPU, which is {large / small:.0f} times")


def main(brains: str = "30", rounds: str = "100", keep_in: str = "") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch, "warm-up"), 2, 2)  # fills the kernel cache
        print(measure(Path(keep_in or scratch).absolute(), int(brains), int(rounds)))


if __name__ == "__main__":
    growth(*sys.argv[2:]) if sys.argv[1:2] == ["growth"] else main(*sys.argv[1:])
