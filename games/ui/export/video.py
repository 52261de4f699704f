"""Saves part of a replay as a GIF or an MP4. The game's view draws each picture, and ffmpeg encodes them."""

import math
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame

from games.engine.errors import InputError
from games.engine.game import Game
from games.engine.replay import Replay
from games.ui.export.screenshots import OffscreenView


class VideoFormat(NamedTuple):
    size: tuple[int, int]
    rate: int  # pictures a second


MP4 = VideoFormat((1280, 720), 30)
GIF = VideoFormat((800, 450), 20)  # a GIF counts time in hundredths of a second, which 30 does not divide
PALETTE_SAMPLES = 24

_RAW = "-f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate {}"  # English
# The conversion and the tags agree on BT.709, or players would guess, and shift the colours.
_H264 = (
    "-vf scale=out_color_matrix=bt709,format=yuv420p -colorspace bt709 -color_primaries bt709 "
    "-color_trc iec61966-2-1 -c:v libx264 -preset veryfast -crf 20 -movflags +faststart -f mp4"  # English
)
_PALETTE = "-vf palettegen -update 1 -c:v png -f image2"  # English
# Flat art needs no dither.
_PALETTED = "-lavfi paletteuse=dither=none:diff_mode=rectangle -f gif"  # English


def write_mp4(
    game: Game,
    replay: Replay,
    frames: range,
    out: Path,
    report: Callable[[float], None],
    video: VideoFormat = MP4,
) -> None:
    _encode(_pictures(game, replay, frames, video, report), video, _H264.split(), out)


def write_gif(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    """The palette comes from a few pictures. To take it from all, ffmpeg would hold them all in memory."""
    offscreen = OffscreenView(game, replay)

    def samples() -> Iterator[pygame.Surface]:
        for index in frames[:: max(len(frames) // PALETTE_SAMPLES, 1)]:
            report(0.0)
            offscreen.seek(index)
            yield offscreen.picture(GIF.size)

    with tempfile.TemporaryDirectory() as scratch:
        palette = Path(scratch) / "palette.png"
        _encode(samples(), GIF, _PALETTE.split(), palette)
        options = ["-i", str(palette), *_PALETTED.split()]
        _encode(_pictures(game, replay, frames, GIF, report), GIF, options, out)


def _pictures(
    game: Game, replay: Replay, frames: range, video: VideoFormat, report: Callable[[float], None]
) -> Iterator[pygame.Surface]:
    offscreen = OffscreenView(game, replay)
    offscreen.seek(frames[0])
    count = math.ceil((len(frames) - 1) * video.rate / replay.ticks_per_second) + 1  # with the last frame
    for number in range(count):
        report(number / count)
        offscreen.play_to(min(frames[0] + number * replay.ticks_per_second // video.rate, frames[-1]))
        yield offscreen.picture(video.size)
        offscreen.view.animate(1 / video.rate)


def _encode(pictures: Iterable[pygame.Surface], video: VideoFormat, options: list[str], out: Path) -> None:
    import imageio_ffmpeg

    source = _RAW.format(*video.size, video.rate)
    arguments = ["-y", "-loglevel", "error", *source.split(), "-i", "pipe:0", *options, f"file:{out}"]
    with tempfile.TemporaryFile() as log:
        try:
            command = [imageio_ffmpeg.get_ffmpeg_exe(), *arguments]
            ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log)
        except (OSError, RuntimeError) as error:
            raise InputError("ffmpeg could not be started: {error}", error=error) from None
        assert ffmpeg.stdin
        try:
            with suppress(OSError), ffmpeg.stdin:  # if ffmpeg has stopped reading, its log says why
                for picture in pictures:
                    ffmpeg.stdin.write(pygame.image.tobytes(picture, "RGB"))
            ffmpeg.wait()
        finally:
            ffmpeg.kill()
        if ffmpeg.wait():
            log.seek(0)
            if lines := log.read().decode(errors="replace").strip().splitlines():
                raise InputError("ffmpeg failed: {problem}", problem=lines[0])
            raise InputError("ffmpeg failed: exit status {status}", status=ffmpeg.returncode)
