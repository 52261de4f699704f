"""A row with a name, a slider and its reading. Where nothing can be changed, the slider is only a bar."""

from dataclasses import dataclass

from pygame import FRect

from games.ui.graphics import theme
from games.ui.graphics.theme import SMALL, Colour
from games.ui.inspector.page import Column

HEIGHT = 26


@dataclass(frozen=True)
class SliderRows:
    page: Column
    colour: Colour
    live: bool
    name_width: float
    reading_width: float

    def draw(
        self, key: str, name: str, place: float, reading: str, step: float = 0.04, ink: Colour = theme.TEXT
    ) -> float | None:
        """Returns the slider's new position, from 0 to 1, if the user has moved it. A key moves it by `step`."""
        area, canvas = self.page.row(HEIGHT), self.page.canvas
        width = area.width - self.name_width - self.reading_width - 8
        track = FRect(area.x + self.name_width, area.y + 1, width, HEIGHT - 3)
        canvas.text(name, area.midleft, SMALL - 1, theme.MUTED, width=self.name_width - 2)
        canvas.text(reading, (track.right + 8, area.centery), SMALL - 1, ink, width=self.reading_width)
        if not self.live:
            canvas.bar(track.inflate(0, 6 - track.height), place, theme.blend(self.colour, theme.PANEL, 0.4))
            return None
        moved = self.page.gui.slider(canvas, track, key, place, step, self.colour)
        return None if moved == place else moved
