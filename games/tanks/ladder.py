"""A profile's climb through the built-in opponents."""

from dataclasses import replace

from ai.messages import N_
from games.engine.files import folders
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile

RUNGS = ("idle", "random", "classic", "clone", "orbiter", "rookie", "fsm", "bt", "veteran", "neural")
RUNG = N_("Ladder, rung {rung} of {rungs}: {opponent}.")
BEATEN = N_("You have beaten {opponent}. Next on the ladder: {next}.")


def beaten(profile: Profile) -> list[str]:
    return list(profile.load("tanks", dict[str, list[str]]).get("beaten", []))


def next_opponent(profile: Profile) -> str:
    """The first rung above the best one beaten; at the top, the top again."""
    highest = max((RUNGS.index(name) for name in beaten(profile) if name in RUNGS), default=-1)
    return RUNGS[min(highest + 1, len(RUNGS) - 1)]


def propose(profile: Profile, request: Request) -> Request:
    if request.brains:
        return request
    opponent = next_opponent(profile)
    briefing = (RUNG.format(rung=RUNGS.index(opponent) + 1, rungs=len(RUNGS), opponent=opponent),)
    return replace(request, brains=(HUMAN, folders.builtin(opponent)), briefing=briefing)


def debrief(profile: Profile, replay: Replay) -> list[str]:
    """Only a duel with a shipped brain under the standard rules counts."""
    setup = replay.setup
    if len(setup.agents) != 2 or len(setup.humans) != 1 or setup.preset:
        return []
    [person] = setup.humans
    brain = setup.brain_of(1 - person)
    opponent = brain.name
    if opponent not in RUNGS or replay.winner != setup.agents[person].team or opponent in beaten(profile):
        return []
    if brain.source != folders.shipped("tanks", "brains")[opponent].read_bytes():  # it only has that name
        return []
    profile.save("tanks", profile.load("tanks") | {"beaten": [*beaten(profile), opponent]})
    if opponent == RUNGS[-1]:
        return [N_("You have beaten the top of the ladder.")]
    return [BEATEN.format(opponent=opponent, next=next_opponent(profile))]
