"""What `render_mode` does in all three environments."""

from pkgutil import resolve_name
from typing import Any

from ai.arrays import Array, Json
from ai.schema import unknown
from games.engine.environments.arenas import Arenas
from games.engine.game import Training

MONITOR = "games.ui.export.monitor:Monitor"  # it imports pygame, which training does not need
HUMAN, RGB_ARRAY = "human", "rgb_array"
METADATA: Json = {"render_modes": [HUMAN, RGB_ARRAY], "render_fps": Training.steps_per_second}


class Renderer:
    def __init__(self, arenas: Arenas, mode: str | None) -> None:
        if mode not in (None, HUMAN, RGB_ARRAY):
            raise ValueError(unknown("render_mode", str(mode), (HUMAN, RGB_ARRAY)))
        self._arenas, self._mode = arenas, mode
        self._monitor: Any = None
        self.metadata = {"render_fps": arenas.training.steps_per_second}
        arenas.keeps_last_frames = mode is not None

    def __getstate__(self) -> dict[str, Any]:
        """A copy opens a window of its own."""
        return self.__dict__ | {"_monitor": None}

    def refresh(self) -> None:
        """Call it after each reset and step. The window shows the first arena, in real time."""
        if self._mode == HUMAN:
            self._opened().show(*self._arenas.scene(0), self.metadata["render_fps"])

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

    def _opened(self) -> Any:
        self._monitor = self._monitor or resolve_name(MONITOR)(self._arenas.game)
        return self._monitor
