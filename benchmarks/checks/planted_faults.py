"""Checks that `diagnose` finds a fault that was planted in a good brain, and that it invents none.

    python -m benchmarks.checks.planted_faults SEED

The first part plants one fault in each of 20 brains, and measures what it costs. The fault is found if its line is
that of one of the first three findings, and that finding has a proved gain.

The second part diagnoses 20 brains in a match that a coin decides. Their changes alter which rounds they win, but
cannot alter how many, so every gain that is reported there is false.

It runs in one process. Each budget is a number of rounds, so that the findings do not depend on the computer.
It is less than the default of `diagnose` plays on two free cores.
"""

import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from games.app.catalogue import load_game
from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import with_source
from games.engine.setup import BrainFile
from games.lab.diagnosis import diagnose
from games.lab.experiment import Candidate, Options, open_experiment

BUDGETS = {"tanks": 20_000, "hexwar": 2_000, "evacuation": 60}
MEASURING = {"tanks": 1000, "hexwar": 200, "evacuation": 4}  # rounds, to measure a fault's cost
LEAST_COST = 0.1  # in win rate, or as a share of the score
COIN_BUDGET = 3000  # the chance of a false gain does not depend on it

# The rounds are too short for a kill. This rival gives up half of them, by a hash of all that it senses.
COIN_RULES = "kind: rules\ngame: tanks\nround_seconds: 2\n"
COIN = """
import hashlib

def decide(senses, memory):
    seen = repr((senses.distance, senses.bearing, senses.enemy_speed, senses.enemy_aim_error))
    if senses.time_left < 0.25 and "tossed" not in memory:
        memory["tossed"] = True
        if hashlib.sha256(seen.encode()).digest()[0] % 2:
            raise RuntimeError("tails")
    return []
"""


class Case(NamedTuple):
    """The fault is `new` in place of `old`. Without a `new`, the line of `old` changes places with the next."""

    game: str
    brain: str
    rival: str | None
    old: str
    new: str | None = None


CASES = [
    Case("tanks", "bt", "bt", "incoming_damage > 1}", "incoming_damage > 25}"),
    Case("tanks", "bt", "fsm", "lead_distance < 32", "lead_distance < 9"),
    Case("tanks", "bt", "bt", "incoming_damage > 1", "incoming_damage < 1"),
    Case("tanks", "bt", "fsm", "    - lead\n", "    - aim\n"),
    Case(
        "tanks",
        "bt",
        "bt",
        "- sequence: [{if: inc",
        "- sequence: [{if: distance < 9}, stop]\n        - sequence: [{if: inc",
    ),
    Case("tanks", "bt", "bt", "health < 90", "health < 9"),
    Case("tanks", "fsm", "bt", "lead_error < 8", "lead_error < 0.8"),
    Case("tanks", "fsm", "fsm", "reloaded and lead_clear and", "reloaded and lead_clear and speed < 6 and"),
    Case("tanks", "fsm", "bt", "incoming_damage <= 1", "incoming_damage > 1"),
    Case("tanks", "stack", "orbiter", "incoming > 1", "incoming > 100"),
    Case("tanks", "stack", "hierarchical", "do: [circle, lead, fire]", "do: [circle, lead]"),
    Case("tanks", "concurrent", "stack", "reloaded and lead_clear", "reloaded and not lead_clear"),
    Case("tanks", "orbiter", "classic", "visible and distance <= 20", "visible and distance <= 5"),
    Case("hexwar", "bt", "fsm", "balance >= 2 and", "balance >= 12 and"),
    Case(
        "hexwar",
        "balanced",
        "bt",
        "    - attack\n",
        "    - sequence: [{if: money > 10}, save]\n    - attack\n",
    ),
    Case("hexwar", "balanced", "fsm", "balance >= 2 and not ready", "balance >= 2 and ready"),
    Case("hexwar", "fsm", "fsm", "{to: recruit,"),
    Case("hexwar", "fsm", "bt", "when: can_attack", "when: can_attack or money > 15"),
    Case("evacuation", "nearest", None, "when: alarm", "when: alarm and time_in_state > 50"),
    Case("evacuation", "formation", None, "{if: not alarm}", "{if: not alarm or character < 0.05}"),
]
UNSPOILT = ("bt", "fsm", "classic", "stack", "hierarchical", "inertial", "probabilistic")


def planted(case: Case) -> tuple[BrainFile, BrainFile, set[int]]:
    """Returns the good brain, the faulty one, and the lines of the fault."""
    game = load_game(case.game)
    good = load_brain(game, f"builtin:{case.brain}")
    text = good.source.decode()
    line = text.count("\n", 0, text.index(case.old)) + 1
    if case.new is None:
        lines = text.split("\n")
        lines[line - 1 : line + 1] = lines[line], lines[line - 1]
        faulty, at = "\n".join(lines), {line, line + 1}
    else:
        faulty, at = text.replace(case.old, case.new, 1), {line}
    return good, replace(with_source(game, good, faulty.encode()), name="faulty"), at


def options_for(case: Case, brain: BrainFile, seed: int) -> Options:
    against = (f"builtin:{case.rival}",) if case.rival else ()
    return Options(
        load_game(case.game), "mine", against, seed, rounds=BUDGETS[case.game], ready={"mine": brain}
    )


def cost_of(case: Case, seed: int, rounds: int) -> float:
    good, faulty, _ = planted(case)
    with open_experiment(options_for(case, good, seed)) as experiment:
        before, after = experiment.play([Candidate(good), Candidate(faulty)], seed, rounds).merits.mean(
            axis=1
        )
    return float((before - after) / (1 if experiment.game.rivals else abs(before)))


def is_found(case: Case, seed: int) -> bool:
    """A fault that turns out to cost too little counts as not found."""
    _, faulty, lines = planted(case)
    cost, started = cost_of(case, seed, MEASURING[case.game]), time.process_time()
    findings = diagnose(options_for(case, faulty, seed)).findings[:3]
    ranks = [rank for rank, each in enumerate(findings, start=1) if each.line in lines and each.gain]
    print(
        f"{case.game} {case.brain}, line {min(lines)}: costs {cost:.0%}, "
        f"{f'found as number {ranks[0]}' if ranks else 'MISSED'} in {time.process_time() - started:.0f} s"
    )
    print(*(f"    {each.text}" for each in findings), sep="\n", flush=True)
    return bool(ranks) and cost >= LEAST_COST


def reports_a_gain(brain: BrainFile, seed: int, folder: Path) -> bool:
    (rival := folder / "coin.py").write_text(COIN)
    (rules := folder / "rules.yaml").write_text(COIN_RULES)
    game, ready = load_game("tanks"), {"mine": brain}
    found = diagnose(
        Options(game, "mine", (str(rival),), seed, rules=str(rules), rounds=COIN_BUDGET, ready=ready)
    )
    gains = [each.text for each in found.findings if each.gain is not None]
    finalists = sum(each.verdict in ("helps", "harms", "not confirmed") for each in found.tried)
    print(
        f"{brain.name}: {found.standing} {len(found.tried)} changes, {finalists} finalists, gains: {gains}",
        flush=True,
    )
    return bool(gains)


def main(seed: int) -> bool:
    found = sum(is_found(case, seed + number) for number, case in enumerate(CASES))
    print(f"Found {found} of {len(CASES)} planted faults. The goal is 18.\n", flush=True)
    brains = [planted(case)[1] for case in CASES if case.game == "tanks"]
    brains += [load_brain(load_game("tanks"), f"builtin:{name}") for name in UNSPOILT]
    with tempfile.TemporaryDirectory() as folder:
        false = sum(reports_a_gain(brain, seed + number, Path(folder)) for number, brain in enumerate(brains))
    print(
        f"Reported a gain for {false} of {len(brains)} brains whose changes cannot matter. The goal is at most 1."
    )
    return found >= 18 and false <= 1


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1])) else 1)
