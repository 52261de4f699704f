"""Sliders for an emotion's threshold and decay. Moving one sends a command, which the replay records."""

import math

from ai.arrays import Json
from games.engine.emotion_tuning import DECAY, THRESHOLD, tuning_command
from games.engine.language import tr
from games.ui.inspector.emotions.colours import colour_of
from games.ui.inspector.page import Column
from games.ui.inspector.sliders import SliderRows
from games.ui.inspector.subject import Subject

NAME, READING = 68, 118


def draw_sliders(page: Column, subject: Subject, emotion: Json) -> None:
    remark = "" if subject.director else tr("in a live match only")
    page.heading(tr("Tune {name}", name=emotion["name"]), remark)
    lowest = subject.thoughts["affect"]["lowest_threshold"]
    rows = SliderRows(page, colour_of(emotion["type"]), subject.director is not None, NAME, READING)

    threshold = _shown(subject, THRESHOLD, emotion, emotion["own_threshold"])
    moved = round(emotion["threshold"] - emotion["own_threshold"], 2)  # by mood and memory
    reading = tr("{value:.2f}, moved {by:+.2f}", value=threshold, by=moved) if moved else f"{threshold:.2f}"
    place = rows.draw(f"Dial {THRESHOLD}", tr("threshold"), threshold, reading)  # English
    if place is not None:
        _send(subject, THRESHOLD, emotion, threshold, max(round(place, 2), round(lowest, 3)))

    # The decay is the square of the slider's position, since the useful rates are all small.
    decay = _shown(subject, DECAY, emotion, emotion["decay"])
    place = rows.draw(f"Dial {DECAY}", tr("decay"), math.sqrt(decay), _half_life(decay))  # English
    if place is not None:
        _send(subject, DECAY, emotion, decay, round(place**2, 3))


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
