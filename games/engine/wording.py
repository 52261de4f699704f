"""Phrases that the command line, the screens and the views share."""

from games.engine.replay import Replay
from games.engine.setup import Setup


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def versus(setup: Setup) -> str:
    return " vs ".join(setup.team_name(team) for team in range(setup.teams))


def result(replay: Replay) -> str:
    if not replay.complete:
        return "unfinished"
    if not replay.setup.rotates:  # the seats are not rivals, so the score says more than who won
        return replay.outcomes[-1].summary or f"scored {replay.outcomes[-1].scores[0]:g}"
    tally = " " + "–".join(map(str, sorted(replay.wins, reverse=True))) if len(replay.outcomes) > 1 else ""
    return ("drawn" if replay.winner is None else f"{replay.setup.team_name(replay.winner)} won") + tally
