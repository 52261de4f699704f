"""What tanks remembers about a person from one match to the next."""

from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.setup import Request
from games.engine.storage.user_data import Profile
from games.tanks import ladder


class TankProgression(Progression):
    def next_match(self, profile: Profile, request: Request) -> Request:
        return ladder.propose(profile, request)

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        return ladder.debrief(profile, replay)
