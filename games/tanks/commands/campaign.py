"""The `campaign` command: lists the missions, or plays them with a brain."""

from typing import TYPE_CHECKING, Annotated

import typer

from games.engine.errors import InputError
from games.lab import console
from games.lab.console import AsJson, Jobs, Seed

if TYPE_CHECKING:
    from ai.arrays import Json
    from games.engine.campaign import Mission
    from games.engine.setup import Setup
    from games.tanks.campaign.progress import TankCampaign

LEAST_ROUNDS = 6  # the longest that one attempt can be


def campaign(
    brain: Annotated[
        str | None,
        typer.Argument(metavar="[BRAIN]", help="It plays in your place. Without it, nothing plays."),
    ] = None,
    chosen: Annotated[
        list[str] | None,
        typer.Option("--mission", metavar="MISSION", help="A name or a number. Repeatable. Default: all."),
    ] = None,
    rounds: Annotated[
        int, typer.Option(min=LEAST_ROUNDS, max=100_000, metavar="N", help="For each mission.")
    ] = 100,
    seed: Seed = None,
    jobs: Jobs = 1,
    as_json: AsJson = False,
) -> None:
    """List the tank missions with your medals, or play them with a brain and without a window."""
    from dataclasses import replace

    from games.engine import names
    from games.engine.lineups import split_team
    from games.engine.session.requests import build_setup, fresh_seed
    from games.engine.storage.user_data import Storage
    from games.lab.sparring.partner import ready_brains
    from games.tanks.campaign.progress import TankCampaign
    from games.tanks.game import Tanks

    game, profile = Tanks(), Storage().profile()
    progress, seed = TankCampaign(game), fresh_seed() if seed is None else seed
    missions = [*map(progress.find, chosen)] if chosen else progress.missions
    rows: list[Json] = [
        {"number": progress.missions.index(mission) + 1, "name": mission.name, "idea": mission.subtitle}
        for mission in missions
    ]
    if brain is not None:
        [brain] = names.typed(game, [brain])
        if len(split_team(brain)) > 1:
            raise InputError("a mission is for one tank, so name one brain")
        ready = ready_brains(game, [brain])
        with console.progress_bar() as bar:
            for mission, row in bar.track([*zip(missions, rows, strict=True)], description="Playing"):
                setup = build_setup(game, replace(mission.played_by(brain), seed=seed), ready)
                row |= _play(progress, mission, setup, rounds, jobs)
                if progress.may_keep_medals(setup):
                    progress.award(profile, mission, row["earned"])
    medals = progress.medals(profile)
    rows = [row | {"medals": medals.get(row["name"], [])} for row in rows]
    if as_json:
        console.print_json({"profile": profile.name, "missions": rows} | ({"seed": seed} if brain else {}))
    else:
        _print(rows, profile.name, f"{brain}, seed {seed}" if brain else "")


def _play(progress: "TankCampaign", mission: "Mission", setup: "Setup", rounds: int, jobs: int) -> "Json":
    """A brain earns a medal by meeting its goal in most attempts, so that one lucky attempt is not enough."""
    from games.engine.faults import FaultTally
    from games.engine.session.results import play_rounds
    from games.tanks.campaign.progress import WIN, judge

    results, faults = list(play_rounds(progress.game, setup, rounds, jobs)), FaultTally()
    for result in results:
        faults.add_round(result.forfeits)
    faults.report()
    attempts = progress.attempts(setup, (result.outcome for result in results))
    judged = [judge(mission, setup, attempt) for attempt in attempts]
    counts = {name: sum(name in earned for earned in judged) for name in mission.medals}
    earned = [name for name, count in counts.items() if count > len(judged) / 2]
    return {"attempts": len(judged), "won": counts[WIN], "earned": earned}


def _print(rows: list["Json"], person: str, player: str) -> None:
    columns = ["#", "mission", "idea", *(["attempts won", "earned"] if player else []), f"{person}'s medals"]
    cells = []
    for row in rows:
        played = [f"{row['won']} of {row['attempts']}", ", ".join(row["earned"])] if player else []
        cells.append([str(row["number"]), row["name"], row["idea"], *played, ", ".join(row["medals"])])
    console.print_table(f"Missions played by {player}" if player else "Missions", columns, cells)
