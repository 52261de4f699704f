"""What squad remembers about a person from one match to the next: the tables of best scores."""

from dataclasses import asdict, dataclass, replace

from ai.arrays import Json
from ai.messages import N_, shipped_name
from games.engine.names import builtin_map
from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile
from games.squad.rules import ALLY, PLAYER, RUN, is_run, outdoors

TABLE_LENGTH = 8  # for each difficulty
STANDARD = "normal"  # the difficulty of a match without a preset


@dataclass(frozen=True)
class Score:
    kills: int
    seconds: int
    ally: str
    difficulty: str
    date: str
    points: int  # what it ranks by: in an arena, the kills
    objectives: int
    map: str = ""  # older scores have none


def best_scores(profile: Profile, outdoors: bool = False, run: bool = False) -> list[Score]:
    """Returns the scores with the best first. Expeditions and runs have tables of their own."""
    return [Score(**entry) for entry in _tables(profile).get(_table_name(outdoors, run), [])]


class SquadProgression(Progression):
    def next_match(self, profile: Profile, request: Request) -> Request:
        brains = request.brains or (HUMAN, self.game.lineups.builtin("emotional"))
        return self.with_usual_map(replace(request, brains=brains))

    def with_usual_map(self, request: Request) -> Request:
        """A person who names no map gets the run."""
        wants_run = request.map is None and [name.lower() for name in request.brains[:1]] == [HUMAN]
        return replace(request, map=builtin_map(self.game, RUN)) if wants_run else request

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        setup = replay.setup
        if PLAYER not in setup.humans or not replay.outcomes:
            return []
        if replay[-1].thoughts[ALLY].get("tuned"):
            return [N_("You tuned your ally's feelings, so this match is not among your best scores.")]
        stats, date = replay.outcomes[-1].stats, replay.recorded.date().isoformat()
        points, seconds, objectives = (int(stats.get(key) or 0) for key in ("score", "seconds", "objectives"))
        kills, is_outdoors = int(stats.get("kills", points) or 0), outdoors(setup)
        ally, difficulty = setup.brain_of(ALLY).name, setup.preset or STANDARD
        score = Score(kills, seconds, ally, difficulty, date, points, objectives, str(setup.map.name))
        table = best_scores(profile, is_outdoors, is_run(setup.map))
        place = sum(earlier.points >= points for earlier in table)
        table.insert(place, score)
        alike = [entry for entry in table if entry.difficulty == difficulty][:TABLE_LENGTH]
        best = [
            asdict(entry)
            for entry in table
            if entry.difficulty != difficulty or any(entry is kept for kept in alike)
        ]
        profile.save("squad", _tables(profile) | {_table_name(is_outdoors, is_run(setup.map)): best})
        words = N_("Your best scores on {difficulty}: {scores}.")
        if alike[0] is score and points:
            words = N_("A new record! Your best scores on {difficulty}: {scores}.")
        listed = ", ".join(str(entry.points) for entry in alike)
        return [words.format(difficulty=setup.preset or shipped_name(STANDARD), scores=listed)]


def _table_name(outdoors: bool, run: bool) -> str:
    return "best_expeditions" if outdoors else "best_runs" if run else "best"


def _tables(profile: Profile) -> Json:
    return profile.load("squad", dict[str, list[Score]])
