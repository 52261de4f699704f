"""A stretch of a replay as a GIF or an MP4: the game's view draws each picture, and ffmpeg packs them."""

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
from games.ui.screenshots import OffscreenView


class VideoFormat(NamedTuple):
    size: tuple[int, int]
    rate: int  # pictures a second


MP4 = VideoFormat((1280, 720), 30)
GIF = VideoFormat(
    (800, 450), 20
)  # a GIF counts time in hundredths of a second, so 30 would not come out even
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


def write_mp4(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    _pack(_pictures(game, replay, frames, MP4, report), MP4, _H264.split(), out)


def write_gif(game: Game, replay: Replay, frames: range, out: Path, report: Callable[[float], None]) -> None:
    """The palette comes from a few pictures. To take it from all, ffmpeg would hold them all in memory."""
    projector = OffscreenView(game, replay)

    def samples() -> Iterator[pygame.Surface]:
        for index in frames[:: max(len(frames) // PALETTE_SAMPLES, 1)]:
            report(0.0)
            projector.seek(index)
            yield projector.picture(GIF.size)

    with tempfile.TemporaryDirectory() as scratch:
        palette = Path(scratch) / "palette.png"
        _pack(samples(), GIF, _PALETTE.split(), palette)
        _pack(
            _pictures(game, replay, frames, GIF, report), GIF, ["-i", str(palette), *_PALETTED.split()], out
        )


def _pictures(
    game: Game, replay: Replay, frames: range, stock: VideoFormat, report: Callable[[float], None]
) -> Iterator[pygame.Surface]:
    projector = OffscreenView(game, replay)
    projector.seek(frames[0])
    count = (
        -(-(len(frames) - 1) * stock.rate // replay.ticks_per_second) + 1
    )  # the last frame is always in it
    for number in range(count):
        report(number / count)
        projector.play_to(min(frames[0] + number * replay.ticks_per_second // stock.rate, frames[-1]))
        yield projector.picture(stock.size)
        projector.view.animate(1 / stock.rate)


def _pack(pictures: Iterable[pygame.Surface], stock: VideoFormat, options: list[str], out: Path) -> None:
    import imageio_ffmpeg

    source = _RAW.format(*stock.size, stock.rate)
    arguments = ["-y", "-loglevel", "error", *source.split(), "-i", "pipe:0", *options, f"file:{out}"]
    with tempfile.TemporaryFile() as complaints:
        try:
            command = [imageio_ffmpeg.get_ffmpeg_exe(), *arguments]
            ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=complaints, stderr=complaints)
        except (OSError, RuntimeError) as error:
            raise InputError("ffmpeg could not be started: {error}", error=error) from None
        assert ffmpeg.stdin
        try:
            with suppress(OSError), ffmpeg.stdin:  # if it has stopped listening, it has said why
                for picture in pictures:
                    ffmpeg.stdin.write(pygame.image.tobytes(picture, "RGB"))
            ffmpeg.wait()
        finally:
            ffmpeg.kill()
        if ffmpeg.wait():
            complaints.seek(0)
            said = complaints.read().decode(errors="replace").strip().splitlines()
            raise InputError(
                "ffmpeg failed: {value}", value=said[0] if said else f"exit status {ffmpeg.returncode}"
            )
