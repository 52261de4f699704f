"""The end of a match: who won, the figures, and what next."""

import functools
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

from ai.messages import N_
from games.app.screens.live.sparring_news import SparringNews
from games.engine.brains.parameters import parameters_of
from games.engine.game import Game
from games.engine.language import current_language, translate
from games.engine.progression import progression_of
from games.engine.replay import Replay, descriptions
from games.engine.storage.user_data import Storage
from games.ui import sound
from games.ui.dialogs import Dialog
from games.ui.export.screenshots import CachedPicture
from games.ui.graphics import theme
from games.ui.graphics.canvas import LINE_SPACING, Canvas
from games.ui.graphics.theme import MARGIN, PAD, ROW
from games.ui.view import View
from games.ui.window import Window

SUMMARY = (720, 280)
HEADLINE = 64
MOST_LINES = 7
TAKEN_OVER = N_("Taken over at {time}. Again goes back to that moment.")
RETUNED = N_("A parameter was changed during this match, so it does not count towards your progress.")

Start: TypeAlias = Callable[[Callable[[], None]], None]
"""Starts another match. It is given a way to close this screen, which stays if the match cannot start."""


class Ending(NamedTuple):
    replay: Replay
    notes: list[str]


def enter_in_history(game: Game, replay: Replay, played: bool) -> Ending:
    """A match that a person `played` also counts towards their profile."""
    storage = Storage()
    profile = storage.profile() if played else None
    storage.add_match(replay.setup, descriptions.result(replay), replay.path, profile)
    if replay.setup.taken_over is not None:  # it does not count, or one could take over just before a win
        when = descriptions.clock(replay.setup.taken_over / replay.ticks_per_second)
        return Ending(replay, [TAKEN_OVER.format(time=when)])
    if profile and _parameters_changed(replay):  # or one could weaken a rival in the middle of a match
        return Ending(replay, [RETUNED])
    return Ending(replay, progression_of(game).record_result(profile, replay) if profile else [])


def _parameters_changed(replay: Replay) -> bool:
    brains = replay.setup.brains
    return any(parameters_of(swap.brain) != parameters_of(brains[swap.number]) for swap in replay.swaps)


class EndScreen(Dialog):
    def __init__(
        self,
        window: Window,
        game: Game,
        view: View,
        ending: Ending,
        sequels: Mapping[str, Start],
        watch: Callable[[], None],
        sparring: SparringNews,
        way_on: str | None = None,
    ) -> None:
        """If leaving is the next step, `way_on` is a new label for Leave, which then comes first."""
        super().__init__(window)
        replay = self.replay = ending.replay
        self.game, self.notes = game, ending.notes
        self._verdict = functools.cache(lambda language: view.verdict(replay))
        self._accent, self._way_on = view.accent, way_on
        people = {replay.setup.agents[person].team for person in replay.setup.humans}
        self._headline = theme.TEXT if people and replay.winner not in people else view.accent
        self._sequels, self._watch, self._sparring = sequels, watch, sparring
        self._summary = CachedPicture(lambda canvas: view.draw_summary(canvas, replay))
        people = {replay.setup.agents[agent].team for agent in view.setup.humans}
        lost = replay.winner is None if game.presentation.directed else people and replay.winner not in people
        window.speaker.play(sound.DEFEAT if lost else sound.VICTORY)

    @property
    def verdict(self) -> str:
        return self._verdict(current_language())

    def removed(self) -> None:
        self._sparring.close()

    def size(self, canvas: Canvas) -> tuple[float, float]:
        notes = len(self._lines(canvas)) * theme.BODY * LINE_SPACING
        return SUMMARY[0] + 2 * MARGIN, HEADLINE + SUMMARY[1] + notes + 2 * PAD + ROW + 2 * MARGIN

    def contents(self, canvas: Canvas) -> None:
        self._sparring.update()
        middle = canvas.width / 2
        canvas.text(self.verdict, (middle, 24), theme.TITLE, self._headline, "center", "bold", canvas.width)
        self._summary.draw(canvas.part((0, HEADLINE, *SUMMARY)))
        for i, line in enumerate(self._lines(canvas)):
            y = HEADLINE + SUMMARY[1] + PAD + (i + 0.3) * theme.BODY * LINE_SPACING
            canvas.text(line, (middle, y), anchor="center")
        sequels = {label: functools.partial(start, self.cancel) for label, start in self._sequels.items()}
        choices: dict[str, Callable[[], None]] = {**sequels, N_("Watch replay"): self._watch}
        leave: dict[str, Callable[[], None]] = {self._way_on or N_("Leave"): self.cancel}
        self.buttons(canvas, leave | choices if self._way_on else choices | leave, self._accent)

    def _lines(self, canvas: Canvas) -> list[str]:
        notes = filter(None, [*self.notes, self._sparring.status])
        return [line for note in notes for line in canvas.wrap(translate(note), SUMMARY[0])][:MOST_LINES]
