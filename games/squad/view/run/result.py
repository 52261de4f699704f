"""A run's part of the end screen."""

from pygame import FRect

from ai.schema import parse
from games.engine.language import tr, trn
from games.engine.replay import Replay
from games.engine.replay.descriptions import clock
from games.squad.records import FRIEND_TEAM
from games.squad.rules import Rules
from games.squad.view.run import band
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MUTED, PAD, SMALL


def verdict(replay: Replay) -> str:
    wave, waves = int(replay[-1]["wave"]), _waves(replay)
    if replay.winner == FRIEND_TEAM:
        return tr("The overseer is down") if wave == waves and not replay[-1]["energy"][-1] else tr("Victory")
    if wave == waves:
        return tr("The overseer stands")
    return tr("Stopped in wave {number} of {waves}", number=wave, waves=waves)


def draw_score(canvas: Canvas, box: FRect, replay: Replay) -> None:
    stats, room = replay.outcomes[-1].stats, box.width - GAP
    points = trn(
        "{count} point in {time}",
        "{count} points in {time}",
        int(stats["score"] or 0),
        time=clock(stats["seconds"] or 0),
    )
    canvas.text(points, (box.centerx, box.y + 20), anchor="center", face="bold", width=room)
    band.draw_progress(
        canvas, FRect(box.x + PAD, box.y + 41, box.width - 2 * PAD, 8), replay[-1], _waves(replay)
    )
    kills = int(stats["kills"] or 0)
    waves = int(stats["waves"] or 0) * parse(Rules, replay.setup.rules).of_run.wave_points
    time = int(stats["score"] or 0) - kills - waves
    parts = tr("robots {kills} + waves {waves} + time {time}", kills=kills, waves=waves, time=time)
    canvas.text(parts, (box.centerx, box.y + 65), SMALL - 2, MUTED, "center", width=room)


def _waves(replay: Replay) -> int:
    return len(parse(Rules, replay.setup.rules).of_run.waves)
