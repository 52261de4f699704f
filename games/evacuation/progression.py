"""Keeps a player's challenges and best times from one match to the next."""

from dataclasses import replace

from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile
from games.evacuation import challenges


class EvacuationProgression(Progression):
    def next_match(self, profile: Profile, request: Request) -> Request:
        """Whoever opens a window is the director, so `human` needs no seat."""
        return replace(request, brains=tuple(name for name in request.brains if name.lower() != HUMAN))

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        return challenges.record_result(profile, replay)
