"""The page of a tuning run or a sweep, and the ways on from it: save, compare, watch, sweep and diagnose."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

from pygame import FRect

from ai.messages import N_
from games.app.background_experiment import BackgroundExperiment
from games.app.screens.common.brain_copy import ask_to_save_copy
from games.app.screens.common.questions import ask
from games.app.screens.lab.improve import tuning_figures
from games.app.screens.lab.improve.page import ExperimentPage, NextSteps
from games.app.screens.lab.opening import open_comparison
from games.app.screens.live.play import open_play
from games.engine.brains.parameters import parameters_of
from games.engine.language import tr, translate
from games.engine.setup import Request
from games.engine.system.privacy import without_home
from games.lab.comparison import ComparisonRequest
from games.lab.tuning import Tuned
from games.lab.tuning.figures import Change
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, PAD, SMALL
from games.ui.inspector import Inspection
from games.ui.pages import card
from games.ui.window import Window

ROWS, STEP, SWEEP = 10, 39, 88  # the rows on a page, the height of each, and the width of its button
VERDICT = 72


class TuningPage(ExperimentPage[Tuned]):
    method = N_(
        "Many copies of the brain play the same rounds, each with other numbers. "
        "The best numbers then meet the old ones on rounds that the search never saw. Your file is not changed."
    )

    def __init__(
        self, window: Window, title: str, job: BackgroundExperiment[Tuned], steps: NextSteps
    ) -> None:
        super().__init__(window, title, job, steps)
        self._saved: tuple[str, Path] | None = None  # its name in the lists, and its file

    def draw_result(self, canvas: Canvas, result: Tuned) -> None:
        half = (canvas.width - PAD) / 2
        left = card(canvas, (0, 0, half, canvas.height))
        top = 0.0
        if result.check:
            tuning_figures.draw_before_and_after(left, result, result.check, self.accent)
            top = tuning_figures.BEFORE_AND_AFTER
        left.paragraph(translate(result.verdict), (0, top), left.width, height=VERDICT)
        top += VERDICT + GAP
        tuning_figures.draw_course(left.part((0, top, left.width, left.height - top)), result, self.accent)
        self._draw_numbers(card(canvas, (half + PAD, 0, half, canvas.height)), result)

    def choices(self, result: Tuned) -> Mapping[str, Callable[[], None]]:
        steps: dict[str, Callable[[str], None]] = {
            N_("Compare before and after"): self._compare,
            N_("Watch it play"): self._watch,
            N_("Diagnose it"): self.steps.diagnose,
        }
        if not _is_new(result):
            del steps[N_("Compare before and after")]
        if self._is_unsaved:
            steps = {N_("Save as…"): lambda brain: None} | steps
        return {label: functools.partial(self._once_saved, result, step) for label, step in steps.items()}

    def leave(self) -> None:
        if not self._is_unsaved or (result := self.job.result) is None:
            super().leave()
            return
        close = functools.partial(self.window.remove, self)
        choices: dict[str, Callable[[], None]] = {
            N_("Save as…"): lambda: self._once_saved(result, lambda brain: close()),
            N_("Leave without saving"): close,
        }
        ask(self.window, N_("Keep the tuned brain?"), N_("It has not been saved yet."), choices, self.accent)

    @property
    def _is_unsaved(self) -> bool:
        return self.job.result is not None and _is_new(self.job.result) and not self._saved

    def _once_saved(self, tuned: Tuned, step: Callable[[str], None]) -> None:
        """Calls `step` with the tuned brain's name. The next step needs it as a file, so it asks for one first."""

        def go_on(name: str, path: Path) -> None:
            self._saved = (name, path)
            self.steps.choose(name)
            self.window.remove(self.window.scenes[-1])  # the prompt, which would take the next screen with it
            step(name)

        if self._is_unsaved:
            ask_to_save_copy(
                self.window, self.game, tuned.brain, N_("Save the tuned brain as"), "tuned", go_on
            )
        else:
            step(self._saved[0] if self._saved else self.options.brain)

    def _compare(self, brain: str) -> None:
        options = self.options
        # Where the brains are not rivals, a comparison's `against` is a partner, and not an enemy.
        rival = next(iter(options.against), None) if self.game.rivals else None
        question = ComparisonRequest((options.brain, brain), rival, options.map)
        open_comparison(self.window, self.game, question)

    def _watch(self, brain: str) -> None:
        lineups = self.game.lineups
        names = lineups.facing(
            brain, next(iter(self.options.against), lineups.builtin(lineups.first_opponent))
        )
        open_play(
            self.window, self.game, Request(names, self.options.map), None, Inspection(names.index(brain))
        )

    def _draw_numbers(self, canvas: Canvas, tuned: Tuned) -> None:
        changes, declared = tuned.changes, parameters_of(tuned.brain)

        def offer_sweep(row: FRect, change: Change) -> float:
            if change.name not in declared:
                return 0
            area, key = (row.right - SWEEP, row.centery - 13, SWEEP, 28), f"Sweep {change.name}"  # English
            if change.name != tuned.swept and self.gui.button(table, area, tr("Sweep"), key=key):
                self._once_saved(tuned, lambda brain: self.steps.sweep(brain, change.name))
            return SWEEP + GAP

        if tuned.swept:  # the others are listed too, so that any of them can be swept next
            swept = {change.name: change for change in changes}
            changes = [
                swept.get(n) or Change(n, 0, p.value, p.value, p.low, p.high) for n, p in declared.items()
            ]
        canvas.text(tr("Numbers, old and new"), (0, 12), face="bold")
        shown = self.paged(canvas, FRect(canvas.width - 140, 0, 140, 26), changes, ROWS)
        table = canvas.part((0, 34, canvas.width, canvas.height - 34))
        tuning_figures.draw_changes(table, shown, STEP, self.accent, offer_sweep)
        if self._saved:
            where = tr("Saved as {path}", path=without_home(str(self._saved[1])))
            canvas.text(where, (0, canvas.height - 10), SMALL, theme.GOOD, width=canvas.width)


def _is_new(tuned: Tuned) -> bool:
    return tuned.brain.source != tuned.original.source
