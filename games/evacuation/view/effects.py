"""What each event sounds and looks like, and the siren and the crackle that go on between them."""

from games.engine.frame import Event, Frame
from games.engine.language import translate
from games.evacuation import records
from games.evacuation.frame_stats import FrameStats
from games.evacuation.view import props
from games.evacuation.view.floor import Floor
from games.ui.graphics import theme
from games.ui.sound import REFUSE, Effect, Tone
from games.ui.view import View

LOUD_SECONDS = 6  # after which the siren sinks into the background
DUST = (200, 190, 170)

SIREN: Effect = (Tone("square", 620, 880, 0.5, 0.1), Tone("square", 880, 620, 0.5, 0.1, delay=0.45))
CRACKLE: Effect = (
    Tone("noise", 500, 200, 1.0, 0.12),
    *(Tone("noise", 5000, 2500, 0.03, 0.14, delay) for delay in (0.1, 0.32, 0.4, 0.75)),
)

SOUNDS: dict[str, Effect] = {
    "alarm": tuple(Tone("square", 1180, 1150, 0.12, 0.14, 0.06 * i) for i in range(10)),
    "close": (Tone("noise", 900, 150, 0.14, 0.5), Tone("sine", 120, 60, 0.16, 0.6)),
    "open": (Tone("saw", 260, 420, 0.2, 0.07), Tone("noise", 3000, 2000, 0.03, 0.25)),
    "crate": (Tone("sine", 140, 45, 0.22, 0.8), Tone("noise", 700, 120, 0.18, 0.4)),
    "lift": (Tone("sine", 220, 520, 0.14, 0.3),),
    "fire": (Tone("noise", 250, 2200, 0.3, 0.4), Tone("noise", 2200, 200, 0.7, 0.45, delay=0.15)),
    "quake": (Tone("noise", 160, 50, 1.6, 0.7), Tone("sine", 55, 35, 1.6, 0.7)),
    "collapse": (Tone("noise", 900, 100, 0.6, 0.4),),
    "refused": REFUSE,
    "out": (Tone("sine", 880, 1040, 0.07, 0.07),),
    "overcome": (Tone("saw", 240, 110, 0.45, 0.16),),
    "all_out": tuple(Tone("sine", hz, hz, 0.3, 0.3, 0.09 * i) for i, hz in enumerate((659, 784, 1047))),
}


def play(view: View, frame: Frame, floor: Floor) -> None:
    speaker = view.viewing.speaker
    for event in frame.events:
        speaker.play(SOUNDS[event.kind])
        _show(view, event, floor)
    if frame.tick % records.TICKS_PER_SECOND == 0:
        stats = FrameStats.of(frame, None)
        if stats.ringing and stats.inside:
            speaker.play(SIREN, 1 if stats.seconds < LOUD_SECONDS else 0.25)
        if stats.flames:
            speaker.play(CRACKLE)


def _show(view: View, event: Event, floor: Floor) -> None:
    at, particles = (event.x, event.y), view.particles
    if event.kind in ("crate", "lift", "close", "open"):
        particles.spray(at, DUST, 8, 3, 0.3, 0.5, smoke=True)
        particles.ring(at, theme.WHITE, 1.4)
    elif event.kind == "fire":
        particles.flash(at, props.FLAME, 1.5, 0.35)
        particles.spray(at, theme.WARN, 18, 8, 0.1, 0.7)
    elif event.kind == "quake":
        view.camera.shake(1)
    elif event.kind == "collapse":
        particles.spray(at, DUST, 24, 5, 0.7, 1.6, smoke=True)
    elif event.kind == "out" and len(view.setup.agents) < 500:
        particles.ring(at, props.GREEN, 0.7)
    elif event.kind == "overcome":
        particles.ring(at, theme.BAD, 1.2, 0.8)
    elif event.kind == "refused" and not view.viewing.miniature:
        particles.say(at, translate(event.text), theme.WARN, 2)
    elif event.kind == "all_out":
        for place in floor.exits[:4]:
            for colour in theme.TEAMS[:5]:
                particles.spray((place.real, place.imag), colour, 8, 14, 0.16, 1.4)
