"""Remembers which of the shipped teams a person has beaten."""

from dataclasses import replace

from ai.messages import N_
from games.engine.files import folders
from games.engine.files.shown_names import shipped_brain
from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile

RIVALS = ("rush", "swarm", "bt", "fsm")  # the easiest first


def beaten(profile: Profile) -> list[str]:
    return list(profile.load("flags", dict[str, list[str]]).get("beaten", []))


class Rivals(Progression):
    levels = RIVALS

    def next_match(self, profile: Profile, request: Request) -> Request:
        return replace(request, brains=request.brains or (HUMAN, folders.builtin(_next_rival(profile))))

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        """Only a win over a whole team of one shipped brain, under the standard rules, counts."""
        setup = replay.setup
        if setup.preset or {setup.agents[person].team for person in setup.humans} != {replay.winner}:
            return []
        rival, *mates = (setup.brains[agent.brain] for agent in setup.agents if agent.team != replay.winner)
        if rival.name not in RIVALS or rival.name in beaten(profile) or any(mate != rival for mate in mates):
            return []
        if rival.source != folders.shipped("flags", "brains")[rival.name].read_bytes():
            return []  # it is a user's own brain with the same name
        profile.save("flags", {"beaten": [*beaten(profile), rival.name]})
        if set(RIVALS) <= set(beaten(profile)):
            return [N_("You have beaten all four teams.")]
        last, following = (shipped_brain("flags", name) for name in (rival.name, _next_rival(profile)))
        return [N_("You have beaten {rival}. Now try {next}.", rival=last, next=following)]


def _next_rival(profile: Profile) -> str:
    return next((name for name in RIVALS if name not in beaten(profile)), RIVALS[-1])
