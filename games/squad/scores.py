"""A profile's table of best scores."""

from typing import NamedTuple

from games.engine.replay import Replay
from games.engine.storage import Profile
from games.squad.rules import ALLY, PLAYER

TABLE_LENGTH = 8
STANDARD = "normal"  # the difficulty of a match without a preset


class Score(NamedTuple):
    kills: int
    seconds: int
    ally: str
    difficulty: str
    date: str


def best_scores(profile: Profile) -> list[Score]:
    """The best first."""
    return [Score(**entry) for entry in profile.load("squad").get("best", [])]


def debrief(profile: Profile, replay: Replay) -> list[str]:
    setup = replay.setup
    if PLAYER not in setup.humans or not replay.outcomes:
        return []
    stats, date = replay.outcomes[-1].stats, replay.recorded.date().isoformat()
    kills, seconds = int(stats["score"] or 0), int(stats["seconds"] or 0)
    score = Score(kills, seconds, setup.brain_of(ALLY).name, setup.preset or STANDARD, date)
    table = best_scores(profile)
    place = sum(earlier.kills >= kills for earlier in table)
    table.insert(place, score)
    best = [entry._asdict() for entry in table[:TABLE_LENGTH]]
    profile.save("squad", profile.load("squad") | {"best": best})
    record = "A new record! " if place == 0 and kills else ""
    return [f"{record}Your best scores: {', '.join(str(entry.kills) for entry in table[:TABLE_LENGTH])}."]
