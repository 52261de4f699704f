"""Swaps a brain into the live match when its file is saved, and says what happened."""

from contextlib import suppress

from ai.messages import N_
from ai.parameters import Parameter
from games.engine.brains.loading import load_brain
from games.engine.brains.parameters import parameters_of
from games.engine.brains.reloading import WatchedBrain
from games.engine.errors import InputError
from games.engine.session.series import Series
from games.ui.graphics import theme
from games.ui.notices import BRIEFLY, Notice, Notices

LOOK_EVERY = 0.15  # seconds
MISTAKE = N_("{brain} has a mistake: its last good version plays on")
TRAITS = N_("Traits set up the world, so they cannot change during a match. Restart to use them.")


class Reloader:
    def __init__(self, series: Series, notices: Notices) -> None:
        self._series, self._notices = series, notices
        self._watched = {
            number: WatchedBrain(series.game, brain)
            for number, brain in enumerate(series.latest.brains)
            if brain.files
        }
        self._in_file: dict[int, dict[str, Parameter] | None] = {}
        self._waited = 0.0

    def update(self, dt: float) -> bool:
        """Says whether a brain was swapped."""
        self._waited += dt
        if self._waited < LOOK_EVERY:
            return False
        self._waited = 0.0
        swapped = [self._reload(number) for number, watched in self._watched.items() if watched.saved()]
        return any(swapped)

    def parameters_in_file(self, number: int) -> dict[str, Parameter] | None:
        """Gives None for a brain that has no file, or whose file has a mistake."""
        if number in self._watched and number not in self._in_file:
            self._in_file[number] = None
            with suppress(InputError):
                saved = load_brain(self._series.game, self._series.latest.brains[number].files[0])
                self._in_file[number] = parameters_of(saved)
        return self._in_file.get(number)

    def watch_again(self, number: int) -> None:
        """Call it when the window itself has saved the file, so that the brain is not swapped for its like."""
        self._watched[number] = WatchedBrain(self._series.game, self._series.latest.brains[number])
        self._in_file.pop(number, None)

    def _reload(self, number: int) -> bool:
        original, topic = self._series.setup.brains[number], ("reload", number)
        self._in_file.pop(number, None)
        try:
            self._watched[number].follow(self._series.latest.brains[number])
            brain = self._watched[number].read()
            self._series.swap(number, brain)
        except InputError as error:
            title = MISTAKE.format(brain=self._series.latest.brains[number].name)
            self._notices[topic] = Notice(title, theme.BAD, listing=str(error))
            return False
        if brain.traits == original.traits:
            title = N_("Reloaded {brain}", brain=brain.name)
            self._notices[topic] = Notice(title, theme.GOOD, seconds=BRIEFLY)
        else:
            title = N_("Reloaded {brain}, except for its traits", brain=brain.name)
            self._notices[topic] = Notice(title, theme.WARN, TRAITS, seconds=3 * BRIEFLY)
        return True
