"""A profile's table of best scores."""

from dataclasses import asdict, dataclass

from ai.arrays import Json
from ai.messages import N_
from games.engine.replay import Replay
from games.engine.storage.user_data import Profile
from games.squad.rules import ALLY, PLAYER, outdoors

TABLE_LENGTH = 8
STANDARD = "normal"  # the difficulty of a match without a preset
_TABLES = {False: "best", True: "best_expeditions"}


@dataclass(frozen=True)
class Score:
    kills: int
    seconds: int
    ally: str
    difficulty: str
    date: str
    points: int  # what it ranks by: in an arena, the kills
    objectives: int


def best_scores(profile: Profile, outdoors: bool = False) -> list[Score]:
    """The best first. Expeditions have a table of their own."""
    return [Score(**entry) for entry in _tables(profile).get(_TABLES[outdoors], [])]


def debrief(profile: Profile, replay: Replay) -> list[str]:
    setup = replay.setup
    if PLAYER not in setup.humans or not replay.outcomes:
        return []
    if replay[-1].thoughts[ALLY].get("tuned"):
        return [N_("You tuned your ally's feelings, so this match is not among your best scores.")]
    stats, date = replay.outcomes[-1].stats, replay.recorded.date().isoformat()
    points, seconds, objectives = (int(stats.get(name) or 0) for name in ("score", "seconds", "objectives"))
    kills, wild = int(stats.get("kills", points) or 0), outdoors(setup)
    score = Score(
        kills, seconds, setup.brain_of(ALLY).name, setup.preset or STANDARD, date, points, objectives
    )
    table = best_scores(profile, wild)
    place = sum(earlier.points >= points for earlier in table)
    table.insert(place, score)
    best = [asdict(entry) for entry in table[:TABLE_LENGTH]]
    profile.save("squad", _tables(profile) | {_TABLES[wild]: best})
    listed = ", ".join(str(entry.points) for entry in table[:TABLE_LENGTH])
    if place == 0 and points:
        return [N_("A new record! Your best scores: {scores}.", scores=listed)]
    return [N_("Your best scores: {scores}.", scores=listed)]


def _tables(profile: Profile) -> Json:
    return profile.load("squad", dict[str, list[Score]])
