"""First-run hints. Each shows once, when what it explains first happens to the player."""

import math
from collections.abc import Iterator

from pygame import FRect

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr
from games.engine.storage.user_data import Storage
from games.squad.expedition.items import CARRIED, KIT
from games.squad.expedition.land import GroundType, Land
from games.squad.expedition.missions import RING
from games.squad.rules import ALLY, EXPEDITION_SEATS, PLAYER, SPITTER, WOLF
from games.squad.view.hud import status_bars
from games.squad.view.outdoors.backpack import items_in
from games.squad.view.outdoors.guidance import GLASS
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, SMALL

SEEN = "hints_seen"  # the setting that "Show them again" empties
SECONDS, PAUSE = 8.0, 1.5
WIDTH = 196
TIPS = {
    "marker": N_(
        "Follow the yellow marker. On the map, the dots are the way and the green batteries are supplies."
    ),
    "grass": N_("Tall grass hides you, and anything else in it. A shot gives you away."),
    "heard": N_("A creature shows “?” when it has heard you, and “!” when it sees you. Shots carry far."),
    "slow": N_("Snow and water slow you down, and whatever chases you."),
    "wolves": N_("Wolves share what they know: if one sees you, the pack is coming."),
    "spitter": N_("A hurt spitter runs off to heal. It will be back."),
    "call": N_("Your ally is calling. It will remember whether you help."),
    "revive": N_("Your ally is down. Go to it and hold {key} until it stands."),
    "kit": N_("When your ally is badly hurt, go to it and press {key} to give it your first-aid kit."),
    "cover": N_("Sandbags stop most of the damage, until they wear out."),
    "search": N_("The trail starts somewhere in the ring. Look for a gap in the thorns."),
}


class Tips:
    def __init__(self) -> None:
        self._seen: list[str] = Storage().setting(SEEN, [], list[str])
        self._showing, self._since = "", -math.inf

    def draw(self, canvas: Canvas, land: Land, frame: Frame, time: float, use_key: str) -> None:
        if time - self._since > SECONDS + PAUSE:
            for name in _occasions(land, frame):
                if (key := f"expedition {name}") not in self._seen:  # English
                    self._seen = [*Storage().setting(SEEN, [], list[str]), key]
                    Storage().set_setting(SEEN, self._seen)
                    self._showing, self._since = TIPS[name], time
                    break
        if time - self._since < SECONDS:
            tip, room = tr(self._showing, key=use_key), WIDTH - 2 * PAD
            box = FRect(GAP, status_bars.TOP + 68, WIDTH, canvas.paragraph_height(tip, room, SMALL) + 20)
            canvas.panel(box, GLASS, GAP, theme.ACCENT, 2)
            canvas.paragraph(tip, (box.x + PAD, box.y + 9), room, SMALL)


def _occasions(land: Land, frame: Frame) -> Iterator[str]:
    x, y = frame["position"][PLAYER].tolist()
    met = [n for n in frame["spotted"].nonzero()[0].tolist() if n > ALLY and frame["energy"][n]]
    happening = {
        "marker": frame.tick > 0,
        "revive": frame["energy"][PLAYER] and not frame["energy"][ALLY],
        "kit": any(kind == KIT for kind, _ in items_in(frame, CARRIED)),
        "cover": frame["in_cover"][PLAYER],
        "call": frame["call_ticks"][ALLY],
        "grass": frame["hidden"][PLAYER],
        "heard": any(frame["alert"][agent] for agent in met),
        "wolves": any(EXPEDITION_SEATS[agent] == WOLF for agent in met),
        "spitter": any(EXPEDITION_SEATS[agent] == SPITTER and frame["energy"][agent] < 50 for agent in met),
        "slow": land.ground.flat[land.node_at(complex(x, y))] in (GroundType.SNOW, GroundType.SHALLOWS),
        "search": frame["marker_radius"] > RING
        and math.dist((x, y), frame["marker"]) < frame["marker_radius"],
    }
    return (name for name, happens in happening.items() if happens)
