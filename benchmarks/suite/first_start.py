"""Opens the launcher of the checkout in the current folder, which may be an older one.

It prints the seconds from the start of the process to the first frame, and to the one with every demo.
"""

import os
import sys
import time
from pathlib import Path
from typing import Any


def main() -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"], os.environ["OPENBLAS_NUM_THREADS"] = "1", "1"
    from games.app import main as start
    from games.app.catalogue import CARDS
    from games.ui.window import Window

    draw, drawn = Window.frame, list[float]()

    def draw_and_note(self: Any, dt: float) -> None:
        draw(self, dt)
        drawn.append(time.time() - float(os.environ["BENCHMARK_STARTED"]))
        if len(self.scenes[0].demos) == len(CARDS):
            print(drawn[0], drawn[-1])
            self.quit()

    Window.frame = draw_and_note  # type: ignore[method-assign]
    start()


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    main()
