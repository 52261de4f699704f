"""Remembers which of the shipped teams a person has beaten."""

from dataclasses import replace

from ai.messages import N_
from games.engine.files import folders
from games.engine.files.shown_names import shipped_brain
from games.engine.progression import Progression, Sequel
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request, Setup
from games.engine.storage.user_data import Profile

RIVALS = ("rush", "swarm", "bt", "fsm")  # the easiest first


def beaten(profile: Profile) -> list[str]:
    return list(profile.load("flags", dict[str, list[str]]).get("beaten", []))


class Rivals(Progression):
    levels = RIVALS

    def next_match(self, profile: Profile, request: Request) -> Request:
        return replace(request, brains=request.brains or (HUMAN, folders.builtin(_next_rival(profile))))

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        if not (rival := _loser(replay)) or rival in beaten(profile):
            return []
        profile.save("flags", {"beaten": [*beaten(profile), rival]})
        if set(RIVALS) <= set(beaten(profile)):
            return [N_("You have beaten all four teams.")]
        last, following = (shipped_brain("flags", name) for name in (rival, _next_rival(profile)))
        return [N_("You have beaten {rival}. Now try {next}.", rival=last, next=following)]

    def sequels(self, profile: Profile, request: Request, setup: Setup, replay: Replay) -> dict[str, Sequel]:
        """After a win, the people's team and the map stay, and the other team is replaced."""
        again = super().sequels(profile, request, setup, replay)
        if not _loser(replay) or set(RIVALS) <= set(beaten(profile)) or setup.taken_over is not None:
            return again
        ours, rival = {setup.agents[person].entrant for person in setup.humans}, _next_rival(profile)
        teams = enumerate(request.brains or setup.entrants)
        brains = tuple(name if place in ours else folders.builtin(rival) for place, name in teams)
        return {N_("Next rival"): replace(request, brains=brains), **again}


def _loser(replay: Replay) -> str | None:
    """Only a person's win over a whole team of one shipped brain, under the standard rules, counts."""
    setup = replay.setup
    if setup.preset or {setup.agents[person].team for person in setup.humans} != {replay.winner}:
        return None
    rival, *mates = (setup.brains[agent.brain] for agent in setup.agents if agent.team != replay.winner)
    if rival.name not in RIVALS or any(mate != rival for mate in mates):
        return None
    is_shipped = rival.source == folders.shipped("flags", "brains")[rival.name].read_bytes()
    return rival.name if is_shipped else None  # a user's own brain may have the same name


def _next_rival(profile: Profile) -> str:
    return next((name for name in RIVALS if name not in beaten(profile)), RIVALS[-1])
