"""What `render_mode` does in all three environments."""

from typing import TYPE_CHECKING, Any

from ai.arrays import Array
from ai.schema import unknown
from games.tanks.rl.arenas import Arenas
from games.tanks.rules import TICK, TICKS_PER_DECISION

if TYPE_CHECKING:
    from games.tanks.view.monitor import Monitor

HUMAN, RGB_ARRAY = "human", "rgb_array"
STEPS_PER_SECOND = round(1 / (TICK * TICKS_PER_DECISION))
METADATA = {"render_modes": [HUMAN, RGB_ARRAY], "render_fps": STEPS_PER_SECOND}


class Renderer:
    def __init__(self, arenas: Arenas, mode: str | None) -> None:
        if mode not in (None, HUMAN, RGB_ARRAY):
            raise ValueError(unknown("render_mode", str(mode), (HUMAN, RGB_ARRAY)))
        self._arenas, self._mode = arenas, mode
        self._monitor: Monitor | None = None
        arenas.keeps_last_frames = mode is not None

    def __getstate__(self) -> dict[str, Any]:
        """A copy opens a window of its own."""
        return self.__dict__ | {"_monitor": None}

    def refresh(self) -> None:
        """Call it after each reset and step. The window shows the first arena, in real time."""
        if self._mode == HUMAN:
            self._opened().show(*self._arenas.scene(0), STEPS_PER_SECOND)

    def pictures(self) -> tuple[Array, ...] | None:
        """Returns an image of each arena, if the mode asks for images."""
        if self._mode != RGB_ARRAY:
            return None
        scenes = map(self._arenas.scene, range(self._arenas.count))
        return tuple(self._opened().picture(arena, *scene) for arena, scene in enumerate(scenes))

    def close(self) -> None:
        if self._monitor:
            self._monitor.close()
        self._monitor = None

    def _opened(self) -> "Monitor":
        from games.tanks.view.monitor import Monitor  # it imports pygame, which training does not need

        self._monitor = self._monitor or Monitor()
        return self._monitor
