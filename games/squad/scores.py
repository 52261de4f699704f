"""A profile's table of best scores."""

from typing import NamedTuple

from games.engine.replay import Replay
from games.engine.storage import Profile
from games.squad.rules import ALLY, PLAYER, outdoors

TABLE_LENGTH = 8
STANDARD = "normal"  # the difficulty of a match without a preset
_TABLES = {False: "best", True: "best_expeditions"}


class Score(NamedTuple):
    kills: int
    seconds: int
    ally: str
    difficulty: str
    date: str
    points: int = 0  # what it ranks by: in an arena, the kills
    objectives: int = 0


def best_scores(profile: Profile, outdoors: bool = False) -> list[Score]:
    """The best first. Expeditions have a table of their own."""
    return [Score(**entry) for entry in profile.load("squad").get(_TABLES[outdoors], [])]


def debrief(profile: Profile, replay: Replay) -> list[str]:
    setup = replay.setup
    if PLAYER not in setup.humans or not replay.outcomes:
        return []
    if replay[-1].thoughts[ALLY].get("tuned"):
        return ["You tuned your ally's feelings, so this match is not among your best scores."]
    stats, date = replay.outcomes[-1].stats, replay.recorded.date().isoformat()
    points, seconds, objectives = (int(stats.get(name) or 0) for name in ("score", "seconds", "objectives"))
    kills, wild = int(stats.get("kills", points) or 0), outdoors(setup)
    score = Score(
        kills, seconds, setup.brain_of(ALLY).name, setup.preset or STANDARD, date, points, objectives
    )
    table = best_scores(profile, wild)
    place = sum(earlier.points >= points for earlier in table)
    table.insert(place, score)
    best = [entry._asdict() for entry in table[:TABLE_LENGTH]]
    profile.save("squad", profile.load("squad") | {_TABLES[wild]: best})
    record = "A new record! " if place == 0 and points else ""
    return [f"{record}Your best scores: {', '.join(str(entry.points) for entry in table[:TABLE_LENGTH])}."]
