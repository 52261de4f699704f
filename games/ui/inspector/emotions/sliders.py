"""Sliders for an emotion's threshold and decay. Moving one sends a command, which the replay records."""

import math

from pygame import FRect

from ai.arrays import Json
from ai.messages import N_
from games.engine.emotion_tuning import DECAY, THRESHOLD, tuning_command
from games.engine.language import tr
from games.ui.graphics import theme
from games.ui.graphics.theme import SMALL
from games.ui.inspector.emotions.colours import colour_of
from games.ui.inspector.page import Column
from games.ui.inspector.subject import Subject

HEIGHT, NAME, READING = 26, 68, 118
KEY_STEP = 0.04

_NAMES = {THRESHOLD: N_("threshold"), DECAY: N_("decay")}


def draw_sliders(page: Column, subject: Subject, emotion: Json) -> None:
    remark = "" if subject.director else tr("in a live match only")
    page.heading(tr("Tune {name}", name=emotion["name"]), remark)
    lowest = subject.thoughts["affect"]["lowest_threshold"]

    threshold = _shown(subject, THRESHOLD, emotion, emotion["own_threshold"])
    moved = round(emotion["threshold"] - emotion["own_threshold"], 2)  # by mood and memory
    reading = tr("{value:.2f}, moved {by:+.2f}", value=threshold, by=moved) if moved else f"{threshold:.2f}"
    if (place := _slider(page, subject, THRESHOLD, emotion, threshold, reading)) is not None:
        _send(subject, THRESHOLD, emotion, threshold, max(round(place, 2), round(lowest, 3)))

    # The decay is the square of the slider's position, since the useful rates are all small.
    decay = _shown(subject, DECAY, emotion, emotion["decay"])
    if (place := _slider(page, subject, DECAY, emotion, math.sqrt(decay), _half_life(decay))) is not None:
        _send(subject, DECAY, emotion, decay, round(place**2, 3))


def _slider(
    page: Column, subject: Subject, dial: str, emotion: Json, place: float, reading: str
) -> float | None:
    """Draws a slider, and returns its new position if the user has moved it."""
    area, colour = page.row(HEIGHT), colour_of(emotion["type"])
    track = FRect(area.x + NAME, area.y + 1, area.width - NAME - READING - 8, HEIGHT - 3)
    page.canvas.text(tr(_NAMES[dial]), area.midleft, SMALL - 1, theme.MUTED, width=NAME - 2)
    page.canvas.text(reading, (area.right - READING, area.centery), SMALL - 1, width=READING)
    if not subject.director:
        page.canvas.bar(track.inflate(0, 6 - track.height), place, theme.blend(colour, theme.PANEL, 0.4))
        return None
    moved = page.gui.slider(page.canvas, track, key=f"Dial {dial}", value=place, step=KEY_STEP, accent=colour)
    return None if moved == place else moved


def _shown(subject: Subject, dial: str, emotion: Json, in_frame: float) -> float:
    """Gives the setting that was last asked for. The world applies it only at the next tick, and time may be frozen."""
    tick, setting = subject.cache.get((dial, emotion["name"]), (None, in_frame))
    return float(setting) if tick == subject.look_back(0).frame.tick else in_frame


def _send(subject: Subject, dial: str, emotion: Json, old: float, new: float) -> None:
    if new != old and subject.director:
        subject.cache[dial, emotion["name"]] = (subject.look_back(0).frame.tick, new)
        subject.director(tuning_command(dial, subject.agent, emotion["name"], new))


def _half_life(decay: float) -> str:
    if not decay:
        return tr("never fades")
    seconds = math.log(2) / decay
    return tr("halves in {seconds} s", seconds=f"{seconds:.{int(seconds < 10)}f}")
