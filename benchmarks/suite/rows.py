"""What `python -m benchmarks` measures, and the target for each."""

from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.suite import commands, whole_commands
from benchmarks.suite.commands import open_launcher, play_tanks, train_a_little
from benchmarks.suite.processes import call
from benchmarks.suite.table import Row, Side

GAMES = ("tanks", "hexwar", "squad", "evacuation")


def side(function: str, **arguments: Any) -> Side:
    return lambda folder, run: call(function, folder, **arguments)


def seeded(function: str, **arguments: Any) -> Side:
    return lambda folder, run: call(function, folder, seed=run, **arguments)


def beside_peers(quick: bool) -> list[Row]:
    def race(ours: str, peer: str, theirs: str, **options: int) -> tuple[Side, tuple[str, Side]]:
        seconds = 0.3 if quick else 2.0
        return side(ours, seconds=seconds, **options), (peer, side(f"peers.{theirs}", seconds=seconds))

    def training(measure: str, **arguments: int) -> tuple[Side, tuple[str, Side]]:
        ours, theirs = (seeded(f"{each}:{measure}", **arguments) for each in ("suite.ppo", "peers.baselines"))
        return ours, ("Stable-Baselines3", theirs)

    ppo, steps = partial(Row, warm_up=train_a_little), 80_000 if quick else 240_000
    arenas = partial(race, "environments:agent_steps", "mpe2 `simple_tag`", "mpe:agent_steps")
    arena = partial(Row, needs="mpe2", warm_up=play_tanks)
    learning = training("learning", steps=80_000 if quick else 2_000_000)
    tree = race("brains:tree", "py_trees", "trees:agent_ticks")
    machine = race("brains:machine", "transitions", "machines:agent_ticks")
    crowd = side("crowd:ours"), ("JuPedSim", side("crowd:peer"))
    return [
        arena("arena-all", "1,024 arenas, all senses", "agent-steps/s", *arenas(), 100),
        arena("arena-12", "1,024 arenas, the first 12 senses", "agent-steps/s", *arenas(senses=12), 150),
        Row("tree", "A tree of 15 nodes, 1,024 agents", "ticks/s", *tree, 300, needs="py_trees"),
        Row("machine", "A machine of 5 states, 1,024 agents", "ticks/s", *machine, 50, needs="transitions"),
        ppo("ppo-1", "PPO on one core", "steps/s", *training("speed", steps=steps, cores=1), 2),
        ppo("ppo-2", "PPO on two cores", "steps/s", *training("speed", steps=steps, cores=2), 2.5),
        ppo("learning", "To 70% against `bt`", "s", *learning, 2, sooner=True, runs=10),
        Row(
            "crowd",
            "A crowd of 1,000",
            "person-s/s",
            *crowd,
            60,
            needs="jupedsim",
            warm_up=open_launcher,
        ),
    ]


def beside_itself(quick: bool) -> list[Row]:
    row = partial(Row, runs=1, warm_up=play_tanks)  # each run is long, and so steady

    def tenfold(name: str, work: str, size: int, **more: Any) -> Row:
        small, large = (side(f"suite.scaling:{name}", size=each) for each in (size, 10 * size))
        beside = work.format(size), small
        return row(f"tenfold-{name}", work.format(10 * size), "s", large, beside, at_most=13, **more)

    brains = 8 if quick else 30
    one, two = (partial(commands.tournament, brains, jobs) for jobs in (1, 2))
    return [
        row("jobs", f"A tournament of {brains}, two jobs", "s", two, ("One job", one), 1.8, sooner=True),
        tenfold("rounds", "{:,} rounds", 100 if quick else 1000, flat_memory=True),
        tenfold("people", "{:,} people", 100 if quick else 1000, runs=3, warm_up=open_launcher),
        tenfold("replay", "A replay of {} s", 10 if quick else 60, flat_memory=True),
    ]


def alone(quick: bool) -> list[Row]:
    once = partial(Row, runs=1, warm_up=open_launcher)

    def frame(name: str, **match: str) -> Row:
        times = side("frames:with_inspector", frames=600 if quick else 3600, **match)
        return once(
            f"frame-{name.split()[-1]}", f"A frame of {name}, 99th percentile", "ms", times, at_most=8
        )

    minutes = 3 if quick else 60
    first_frame, demos = side("suite.launcher:first_frame"), side("suite.launcher:demos", minutes=minutes)
    return [
        Row(
            "rounds",
            "1,000 rounds of `fsm` against `bt`",
            "s",
            commands.rounds,
            at_most=3,
            warm_up=play_tanks,
        ),
        Row("help", "`--help`", "s", commands.usage, at_most=0.4),
        Row("launcher", "The launcher's first frame", "s", first_frame, at_most=1.5, warm_up=open_launcher),
        *(frame(name, game=name) for name in GAMES),
        frame("the expedition", game="squad", map_name="expedition"),
        once("demos", f"Growth in {minutes} minutes of demos", "MB", demos, at_most=2),
    ]


def tables(quick: bool, other: Path | None = None) -> dict[str, list[Row]]:
    return {
        "Beside the peers": beside_peers(quick),
        "Scaling": beside_itself(quick),
        "Waiting": alone(quick),
        "Whole commands": whole_commands.rows(quick, other),
    }
