"""What hexwar remembers about a person from one match to the next."""

from collections.abc import Iterator

from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile, Storage
from games.hexwar.adaptation import matchmaker


class HexProgression(Progression):
    levels = ("easy", "normal", "hard")
    lesson = Request((HUMAN, "tutor"), "first_game", seed=1)

    def next_match(self, profile: Profile, request: Request) -> Request:
        return matchmaker.propose(self.game, profile, request)

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        return matchmaker.debrief(profile, replay)

    def background_tasks(self, storage: Storage) -> Iterator[None]:
        return matchmaker.chores(self.game, storage)
