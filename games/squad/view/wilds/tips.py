"""First-run hints. Each shows once, when what it explains first happens to the player."""

import math
from collections.abc import Iterator

from pygame import FRect

from games.engine.frame import Frame
from games.engine.language import phrase, tr
from games.engine.storage import Storage
from games.squad.expedition.land import TRAIL, Ground, Land
from games.squad.rules import ALLY, EXPEDITION_SEATS, PLAYER, SPITTER, WOLF
from games.squad.view import hud
from games.squad.view.wilds.guidance import GLASS
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.theme import GAP, PAD, SMALL

SEEN = "hints_seen"  # the setting that "Show them again" empties
SECONDS, PAUSE = 8.0, 1.5
WIDTH = 196
TIPS = {
    "marker": phrase(
        "Follow the yellow marker. On the map, the dots are the way and the white boxes are supplies."
    ),
    "grass": phrase("Tall grass hides you, and anything else in it. A shot gives you away."),
    "heard": phrase("? means that it has heard you, and ! that it sees you. Shots carry far."),
    "slow": phrase("Snow and water slow you down, and whatever chases you."),
    "wolves": phrase("Wolves share what they know: if one sees you, the pack is coming."),
    "spitter": phrase("A hurt spitter runs off to heal. It will be back."),
    "call": phrase("Your ally is calling. It will remember whether you come."),
    "revive": phrase("Your ally is down. Go to it and hold the pick-up button until it stands."),
    "cover": phrase("Sandbags stop most of the damage, until they wear out."),
    "search": phrase("The trail starts somewhere in the ring. Look for a gap in the thorns."),
}


class Tips:
    def __init__(self) -> None:
        self._seen: list[str] = Storage().setting(SEEN, [], list[str])
        self._showing, self._since = "", -math.inf

    def draw(self, canvas: Canvas, land: Land, frame: Frame, time: float) -> None:
        if time - self._since > SECONDS + PAUSE:
            for name in _occasions(land, frame):
                if (key := f"expedition {name}") not in self._seen:  # English
                    self._seen = [*Storage().setting(SEEN, [], list[str]), key]
                    Storage().set_setting(SEEN, self._seen)
                    self._showing, self._since = TIPS[name], time
                    break
        if time - self._since < SECONDS:
            tip, room = tr(self._showing), WIDTH - 2 * PAD
            box = FRect(GAP, hud.TOP + 68, WIDTH, canvas.paragraph_height(tip, room, SMALL) + 20)
            canvas.panel(box, GLASS, GAP, theme.ACCENT, 2)
            canvas.paragraph(tip, (box.x + PAD, box.y + 9), room, SMALL)


def _occasions(land: Land, frame: Frame) -> Iterator[str]:
    x, y = frame["position"][PLAYER].tolist()
    met = [
        agent for agent in frame["spotted"].nonzero()[0].tolist() if agent > ALLY and frame["energy"][agent]
    ]
    happening = {
        "marker": frame.tick > 0,
        "revive": frame["energy"][PLAYER] and not frame["energy"][ALLY],
        "cover": frame["in_cover"][PLAYER],
        "call": frame["call_ticks"][ALLY],
        "grass": frame["hidden"][PLAYER],
        "heard": any(frame["alert"][agent] for agent in met),
        "wolves": any(EXPEDITION_SEATS[agent] == WOLF for agent in met),
        "spitter": any(EXPEDITION_SEATS[agent] == SPITTER and frame["energy"][agent] < 50 for agent in met),
        "slow": land.ground.flat[land.node_at(complex(x, y))] in (Ground.SNOW, Ground.SHALLOWS),
        "search": frame["objective"] == TRAIL and math.dist((x, y), frame["marker"]) < frame["marker_radius"],
    }
    return (name for name, happens in happening.items() if happens)
