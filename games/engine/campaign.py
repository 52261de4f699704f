"""A *campaign* is a list of missions. A *mission* is a match that is set in advance, and it earns medals."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ai.messages import N_, joined
from ai.schema import unknown
from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.progression import AGAIN, Progression, Sequel, progression_of
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request, Setup
from games.engine.storage.user_data import Profile


@dataclass(frozen=True)
class Mission:
    """Its texts are messages."""

    name: str  # in profiles and on the command line
    title: str
    subtitle: str  # a few words on what it teaches
    about: str
    request: Request
    # What each medal asks for, by its name. Earning the first is passing. Free play has none.
    medals: Mapping[str, str] = field(default_factory=dict)
    hint: str = ""  # shown on request, and after a failure
    moral: str = ""  # shown after a pass
    answer: str = ""  # a shipped brain that passes it; with one, any brain may take the person's seat
    inspected: int | None = None  # the agent on which the inspector opens

    def is_passed(self, medals: Collection[str]) -> bool:
        return any(first in medals for first in list(self.medals)[:1])

    def played_by(self, brain: str) -> Request:
        brains = tuple(brain if name == HUMAN else name for name in self.request.brains)
        return replace(self.request, brains=brains)


class Campaign(Progression, ABC):
    """The window has a screen that lists its missions."""

    title = N_("Missions")
    next_label = N_("Next mission")

    @property
    @abstractmethod
    def missions(self) -> Sequence[Mission]: ...

    @abstractmethod
    def mission_of(self, setup: Setup) -> Mission | None:
        """Finds the mission that this match plays. One whose map or rules were changed plays none."""

    @abstractmethod
    def earned(self, mission: Mission, replay: Replay) -> Collection[str]:
        """Names the medals that a finished match has earned."""

    def may_keep_medals(self, setup: Setup) -> bool:
        """Whether the profile gets what this match earns. It does not when a shipped brain plays for it."""
        return True

    def find(self, name: str) -> Mission:
        """Finds a mission by its name, or by its number from 1."""
        for number, mission in enumerate(self.missions, 1):
            if name.lower() in (mission.name, str(number)):
                return mission
        raise InputError(unknown(N_("mission"), name, [mission.name for mission in self.missions]))

    def medals(self, profile: Profile) -> dict[str, list[str]]:
        """Returns the medals that a person holds, by mission."""
        return profile.load(f"{self.game.name} medals", dict[str, list[str]])

    def award(self, profile: Profile, mission: Mission, earned: Collection[str]) -> list[str]:
        """Stores medals, and returns the names of those that are new."""
        medals = self.medals(profile)
        held = medals.get(mission.name, [])
        if new := [name for name in mission.medals if name in earned and name not in held]:
            profile.save(f"{self.game.name} medals", medals | {mission.name: [*held, *new]})
        return new

    def next_mission(self, profile: Profile) -> Mission:
        """Returns the mission after the furthest that is passed. After the last, it looks for medals to win."""
        medals = self.medals(profile)
        missions = [mission for mission in self.missions if mission.medals]
        passed = [i for i, mission in enumerate(missions) if mission.is_passed(medals.get(mission.name, ()))]
        if (upcoming := max(passed, default=-1) + 1) < len(missions):
            return missions[upcoming]
        return min(missions, key=lambda mission: len(medals.get(mission.name, ())))

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        if not (mission := self.mission_of(replay.setup)) or not mission.medals:
            return []
        earned = self.earned(mission, replay)
        lines = [mission.moral if mission.is_passed(earned) else mission.hint]
        if not self.may_keep_medals(replay.setup):
            lines.append(N_("A brain that comes with Mindfield earns you no medals."))
        elif new := self.award(profile, mission, earned):
            goals = joined("; ", (mission.medals[name] for name in new))
            news = N_("New medal: {goals}.") if len(new) == 1 else N_("New medals: {goals}.")
            lines.append(news.format(goals=goals))
        return list(filter(None, lines))

    def sequels(self, profile: Profile, request: Request, setup: Setup, replay: Replay) -> dict[str, Sequel]:
        if not (mission := self.mission_of(replay.setup)):
            return super().sequels(profile, request, setup, replay)
        later = self.missions[self.missions.index(mission) + 1 :]
        if later and mission.is_passed(self.earned(mission, replay)):
            return {self.next_label: later[0].name, AGAIN: request}
        return {AGAIN: request, self.title: mission.name}


def campaign_of(game: Game) -> Campaign | None:
    progression = progression_of(game)
    return progression if isinstance(progression, Campaign) else None


def mission_of(game: Game, setup: Setup) -> Mission | None:
    campaign = campaign_of(game)
    return campaign.mission_of(setup) if campaign else None
