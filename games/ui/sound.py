"""Sound effects, synthesised from a few numbers each."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
import pygame

from ai.arrays import Floats

SAMPLE_RATE = 44_100
MIN_REPEAT = 0.045  # seconds; at high playback speeds the same effect would otherwise pile up


@dataclass(frozen=True)
class Tone:
    """A wave that glides from `start` to `end` hertz while it dies away. Noise gets duller as they fall."""

    wave: Literal["sine", "square", "saw", "noise"]
    start: float
    end: float
    seconds: float
    volume: float = 0.5
    delay: float = 0.0


Effect: TypeAlias = tuple[Tone, ...]

CLICK: Effect = (Tone("sine", 660, 880, 0.06, 0.3),)
REFUSE: Effect = (Tone("square", 180, 140, 0.14, 0.12),)
_RISING, _FALLING = (523, 659, 784, 1047), (392, 330, 247)  # hertz
VICTORY: Effect = tuple(Tone("square", hz, hz, 0.35, 0.12, 0.11 * i) for i, hz in enumerate(_RISING))
DEFEAT: Effect = tuple(Tone("saw", hz, hz * 0.97, 0.4, 0.15, 0.18 * i) for i, hz in enumerate(_FALLING))


def synthesise(effect: Effect) -> Floats:
    """Gives mono samples from -1 to 1."""
    samples = np.zeros(round(max(tone.delay + tone.seconds for tone in effect) * SAMPLE_RATE) + 2)
    for tone in effect:
        count = round(tone.seconds * SAMPLE_RATE)
        cycles = np.geomspace(tone.start, tone.end, count).cumsum() / SAMPLE_RATE
        if tone.wave == "noise":
            heights = np.random.default_rng(0).uniform(-1, 1, int(cycles[-1] * 2) + 2)
            wave = np.interp(cycles * 2, np.arange(len(heights)), heights)
        elif tone.wave == "saw":
            wave = 2 * (cycles % 1) - 1
        else:
            wave = np.sin(2 * np.pi * cycles)
            wave = np.tanh(4 * wave) if tone.wave == "square" else wave
        fade_in = np.minimum(np.arange(count) / 100, 1)  # avoids a click at the start
        envelope = np.linspace(1, 0, count) ** 2 * fade_in
        first = round(tone.delay * SAMPLE_RATE)
        samples[first : first + count] += tone.volume * wave * envelope
    return np.tanh(samples)


class Speaker:
    """It is silent until `connect` finds an audio device. Each effect is synthesised once, on another thread."""

    def __init__(self, volume: float = 0.7) -> None:
        self.volume = volume
        self._connected = False
        self._sounds: dict[Effect, pygame.mixer.Sound] = {}
        self._last_played: dict[Effect, float] = {}
        self._synthesiser = ThreadPoolExecutor(1)
        self._pending: dict[Effect, tuple[Future[Floats], float]] = {}  # each with the volume to play it at

    def connect(self) -> None:
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(24)
        except (pygame.error, NotImplementedError):
            return
        self._connected = True

    def play(self, effect: Effect, volume: float = 1.0) -> None:
        now = time.monotonic()
        if not self._connected or not self.volume or now - self._last_played.get(effect, 0) < MIN_REPEAT:
            return
        self._last_played[effect] = now
        if effect in self._sounds:
            self._start(effect, volume)
        elif effect not in self._pending:
            self._pending[effect] = (self._synthesiser.submit(synthesise, effect), volume)

    def update(self) -> None:
        """Plays the effects that have been made since the last frame."""
        for effect in [effect for effect, (samples, _) in self._pending.items() if samples.done()]:
            samples, volume = self._pending.pop(effect)
            data = (samples.result() * 32767).astype(np.int16).tobytes()
            self._sounds[effect] = pygame.mixer.Sound(buffer=data)
            self._start(effect, volume)

    def _start(self, effect: Effect, volume: float) -> None:
        if channel := self._sounds[effect].play():
            channel.set_volume(self.volume * volume)
