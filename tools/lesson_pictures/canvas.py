"""What the lessons' pictures share: their size, their colours, and where they are saved."""

import io
from collections.abc import Iterator
from contextlib import contextmanager

from matplotlib import rc_context
from matplotlib.figure import Figure
from PIL import Image

from games.engine.files.folders import DATA

INK, FAINT, WASH = "#1c2230", "#8a93a3", "#eef2f7"
BLUE, ORANGE, GREEN, RED = (
    "#0072b2",
    "#e69f00",
    "#009e73",
    "#d55e00",
)  # colour-blind people can tell these apart


@contextmanager
def picture(exercise: str) -> Iterator[Figure]:
    """Gives a figure of 900 by 420 pixels, and saves it with few colours, which keeps the file small."""
    with rc_context(
        {"font.size": 13, "text.color": INK, "axes.spines.top": False, "axes.spines.right": False}
    ):
        figure = Figure((9, 4.2), dpi=100, layout="constrained")
        yield figure
        figure.savefig(drawn := io.BytesIO(), format="png")
    Image.open(drawn).convert("RGB").quantize(96).save(
        DATA / "exercises" / exercise / "picture.png", optimize=True
    )
