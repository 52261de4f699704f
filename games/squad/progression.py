"""What squad remembers about a person from one match to the next."""

from dataclasses import replace

from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile
from games.squad import scores


class SquadProgression(Progression):
    def next_match(self, profile: Profile, request: Request) -> Request:
        return (
            request
            if request.brains
            else replace(request, brains=(HUMAN, self.game.lineups.builtin("emotional")))
        )

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        return scores.debrief(profile, replay)
