"""What the screen says about the flags: what has just happened, and what a person should do now."""

import math

from ai.messages import N_
from games.engine.frame import Event, Frame
from games.engine.language import tr
from games.engine.setup import Setup
from games.tanks.flags.records import AT_HOME, CARRIED
from games.tanks.rules import TICK

_HEADLINES = {  # by the event's kind and the flag's team; whole sentences, so that they can be translated
    "flag_taken": (N_("Orange has taken the blue flag"), N_("Blue has taken the orange flag")),
    "flag_dropped": (N_("The blue flag is dropped"), N_("The orange flag is dropped")),
    "flag_returned": (N_("The blue flag is back at its base"), N_("The orange flag is back at its base")),
    "flag_captured": (N_("Orange scores!"), N_("Blue scores!")),
}


def headline(event: Event) -> str:
    return tr(_HEADLINES[event.kind][int(event.value)])


def favoured_team(event: Event) -> int:
    """Says for which team a flag's event is good news."""
    owner = int(event.value)
    return owner if event.kind in ("flag_dropped", "flag_returned") else 1 - owner


def advice(setup: Setup, frame: Frame, agent: int) -> tuple[str, list[float] | None]:
    """Returns the most urgent thing for a person to do, and where."""
    if not frame["health"][agent]:
        return tr("Back in {seconds} s", seconds=math.ceil(frame["respawn_ticks"][agent] * TICK) or 1), None
    team = setup.agents[agent].team
    our_state, their_state = frame["flag_state"][[team, 1 - team]].tolist()
    ours, theirs = frame["flag_position"][[team, 1 - team]].tolist()
    if frame["flag_carrier"][1 - team] == agent:
        home = frame["base_position"][team].tolist()
        if our_state != AT_HOME and setup.rules["needs_own_flag"]:
            return tr("Stay alive: you can score only when your own flag is back"), home
        return tr("Bring the flag to your base"), home
    if our_state == CARRIED:
        return tr("Destroy the thief"), ours
    if our_state != AT_HOME:
        return tr("Touch your flag to send it home"), ours
    if their_state == CARRIED:
        return tr("Protect your mate, who has the flag"), theirs
    return tr("Take their flag"), theirs
