"""Phrases that the command line, the screens and the views share."""

from ai.messages import N_, joined, shipped_name
from games.engine.files.shown_names import brain_name
from games.engine.replay import Replay
from games.engine.setup import Setup


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def team_name(setup: Setup, team: int) -> str:
    """Gives the team's name as a message, in which the names of shipped brains can be translated."""
    brains = (
        setup.brains[number] for number in {agent.brain for agent in setup.agents if agent.team == team}
    )
    names = {brain.name: brain_name(setup.game, brain) for brain in brains}
    parts = setup.team_name(team).split("+")  # one that names no brain is a word of the game's, for a group
    return joined("+", (names.get(part) or shipped_name(part) for part in parts))


def versus(setup: Setup) -> str:
    return joined(" vs ", (team_name(setup, team) for team in range(setup.teams)))


def result(replay: Replay) -> str:
    """Says in a few words how the match ended."""
    if not replay.complete:
        return N_("unfinished")
    if not replay.setup.rotates:  # the seats are not rivals, so the score says more than who won
        last = replay.outcomes[-1]
        return last.summary or N_("scored {score:g}", score=last.scores[0])
    tally, several = "–".join(map(str, sorted(replay.wins, reverse=True))), len(replay.outcomes) > 1
    if replay.winner is None:
        return N_("drawn {tally}", tally=tally) if several else N_("drawn")
    name = team_name(replay.setup, replay.winner)
    return N_("{name} won {tally}", name=name, tally=tally) if several else N_("{name} won", name=name)
