"""Carries out what the inspector's parameter sliders ask for in a live match."""

from collections.abc import Mapping
from pathlib import Path

from ai.messages import N_
from ai.parameters import Parameter, values_of
from games.app.screens.common.brain_copy import ask_to_save_copy, is_shipped
from games.app.screens.match.reloader import TRAITS, Reloader
from games.engine.brains.parameters import parameters_of, save_values, with_values
from games.engine.errors import InputError
from games.engine.session.series import Series
from games.ui.graphics import theme
from games.ui.notices import BRIEFLY, Notice, Notices
from games.ui.window import Window

REST = 0.25  # seconds for which a slider must be still, so that a drag is recorded as one swap
TOPIC = "parameters"


class LiveParameters:
    """New values make a new version of the brain, which is swapped in as a saved file would be."""

    def __init__(self, window: Window, series: Series, reloader: Reloader, notices: Notices) -> None:
        self._window, self._series, self._reloader, self._notices = window, series, reloader, notices
        self._waiting: dict[int, dict[str, float]] = {}  # by the brain's number: values not yet swapped in
        self._rested = 0.0

    def values(self, agent: int) -> dict[str, float]:
        playing = values_of(parameters_of(self._series.latest.brain_of(agent)))
        return playing | self._waiting.get(self._number(agent), {})

    def in_file(self, agent: int) -> Mapping[str, Parameter] | None:
        return self._reloader.parameters_in_file(self._number(agent))

    def change(self, agent: int, values: Mapping[str, float]) -> None:
        if not values.items() <= self.values(agent).items():
            self._waiting.setdefault(self._number(agent), {}).update(values)
            self._rested = 0.0

    def update(self, dt: float) -> bool:
        """Says whether a brain was swapped."""
        self._rested += dt
        if self._rested < REST or not self._waiting:
            return False
        waiting, self._waiting = self._waiting, {}
        swapped = [self._swap(number, values) for number, values in waiting.items()]
        return any(swapped)

    def save(self, agent: int) -> None:
        """A shipped file is never changed, so for one of those it asks for the name of a copy."""
        game, brain, values = self._series.game, self._series.latest.brain_of(agent), self.values(agent)
        try:
            if is_shipped(brain):
                title, copy = (
                    N_("A shipped brain stays as it is. Save a copy as"),
                    with_values(game, brain, values),
                )
                ask_to_save_copy(
                    self._window, game, copy, title, "copy", lambda _, path: self._announce(path)
                )
                return
            save_values(game, brain, values)
        except InputError as error:
            self._refuse(error)
        else:
            self.update(REST)
            self._reloader.watch_again(self._number(agent))
            self._announce(Path(brain.files[0]))

    def _number(self, agent: int) -> int:
        return self._series.latest.agents[agent].brain

    def _swap(self, number: int, values: Mapping[str, float]) -> bool:
        old = self._series.latest.brains[number]
        try:
            if (new := with_values(self._series.game, old, values)) is not old:
                self._series.swap(number, new)
        except InputError as error:
            self._refuse(error)
            return False
        if new.traits != old.traits:
            title = N_("This parameter is one of the brain's traits")
            self._notices[TOPIC] = Notice(title, theme.WARN, TRAITS, seconds=3 * BRIEFLY)
        return new is not old

    def _announce(self, path: Path) -> None:
        self._notices[TOPIC] = Notice(N_("The values are saved"), theme.GOOD, str(path), seconds=BRIEFLY)

    def _refuse(self, error: InputError) -> None:
        """A notice lets the match go on, which a raised error would end."""
        self._notices[TOPIC] = Notice(N_("That did not work"), theme.BAD, str(error), seconds=3 * BRIEFLY)
