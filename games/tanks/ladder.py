"""The ladder is a list of shipped opponents, from weakest to strongest, that a person beats one by one."""

from dataclasses import replace

from ai.messages import N_
from games.engine.files import folders
from games.engine.progression import Progression
from games.engine.replay import Replay
from games.engine.setup import HUMAN, Request
from games.engine.storage.user_data import Profile

RUNGS = ("idle", "random", "classic", "clone", "orbiter", "rookie", "fsm", "bt", "veteran", "neural")
RUNG = N_("Ladder, rung {rung} of {rungs}: {opponent}.")
BEATEN = N_("You have beaten {opponent}. Next on the ladder: {next}.")


def beaten(profile: Profile) -> list[str]:
    return list(profile.load("tanks", dict[str, list[str]]).get("beaten", []))


def next_opponent(profile: Profile) -> str:
    """Returns the rung above the highest one beaten, or the top rung if that is beaten."""
    highest = max((RUNGS.index(name) for name in beaten(profile) if name in RUNGS), default=-1)
    return RUNGS[min(highest + 1, len(RUNGS) - 1)]


class Ladder(Progression):
    def next_match(self, profile: Profile, request: Request) -> Request:
        if request.brains:
            return request
        opponent = next_opponent(profile)
        briefing = (RUNG.format(rung=RUNGS.index(opponent) + 1, rungs=len(RUNGS), opponent=opponent),)
        return replace(request, brains=(HUMAN, folders.builtin(opponent)), briefing=briefing)

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        """Only a duel with a shipped brain under the standard rules counts."""
        setup = replay.setup
        if len(setup.agents) != 2 or len(setup.humans) != 1 or setup.preset:
            return []
        [person] = setup.humans
        brain = setup.brain_of(1 - person)
        opponent = brain.name
        if opponent not in RUNGS or replay.winner != setup.agents[person].team or opponent in beaten(profile):
            return []
        if brain.source != folders.shipped("tanks", "brains")[opponent].read_bytes():
            return []  # it is a user's own brain with the same name
        profile.save("tanks", profile.load("tanks") | {"beaten": [*beaten(profile), opponent]})
        if opponent == RUNGS[-1]:
            return [N_("You have beaten the top of the ladder.")]
        return [BEATEN.format(opponent=opponent, next=next_opponent(profile))]
