"""The Train screen's second page: a run's figures and curves, its network at play, and its final test."""

from collections.abc import Callable
from concurrent.futures import Future

from pygame import FRect

from ai.messages import N_
from games.app.background_training import BackgroundTraining, Phase
from games.app.screens.common import logo
from games.app.screens.common.questions import ask
from games.app.screens.live.play import open_play
from games.app.screens.train import figures
from games.app.screens.train.curves import Curves
from games.app.screens.train.installer import once_installed
from games.app.screens.train.live_preview import CAPTION, LivePreview, opponents_of
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.language import tr, translate
from games.engine.setup import HUMAN, Request
from games.engine.system.threads import in_background
from games.lab.training.config import SELF, TrainingConfig
from games.ui.dialogs import draw_activity, is_done
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW, SMALL
from games.ui.gui import button_row
from games.ui.inspector import Inspection
from games.ui.window import Scene, Window

FIGURES_HEIGHT, PANE_HEIGHT = 72, 344
DOUBLE_CLICK = 0.5  # seconds in which Stop is ignored, since it lies where Start was


class RunPage(Scene):
    def __init__(self, window: Window, training: BackgroundTraining, name: str) -> None:
        super().__init__(window)
        self.training, self.name = training, name
        self.preview: LivePreview | None = None
        self._loading: Future[LivePreview] | None = None
        self._accent = view_class(training.game).accent
        self._curves = Curves(self._accent, training.game.lineups.plays_alone)
        self._pane_error = ""
        self._time = 0.0

    def removed(self) -> None:
        self.training.close()
        if self._loading:  # the preview is closed now, or as soon as it has loaded
            self._loading.add_done_callback(lambda made: None if made.exception() else made.result().close())

    def frame(self, canvas: Canvas, dt: float) -> None:
        training, config = self.training, self.training.config or TrainingConfig()
        self._time += dt
        if training.phase is Phase.RESTING:
            if not training.rows:  # it never began, so there is nothing to show
                self.window.remove(self)
            training.raise_error()
        self._run_preview(dt)

        canvas = logo.centred(canvas)
        left, right = logo.two_panels(canvas, 0.54)
        figures.draw_figures(left.part((0, 0, left.width, FIGURES_HEIGHT)), training, self._accent)
        charts = left.part((0, FIGURES_HEIGHT, left.width, left.height - FIGURES_HEIGHT))
        length = 0 if training.phase is Phase.RESTING else config.seconds or float("inf")
        self._curves.draw(charts, training.rows, config, length)
        self._draw_pane(right.part((0, 0, right.width, PANE_HEIGHT)))
        top = PANE_HEIGHT + GAP
        self._draw_status(right.part((0, top, right.width, right.height - top - ROW - 12)))
        self._draw_buttons(right, FRect(0, right.height - ROW - 4, right.width, ROW + 4))
        corner = (canvas.width - MARGIN, MARGIN + ROW / 2)
        canvas.text(figures.lesson(training), corner, colour=theme.MUTED, anchor="midright", width=560)
        logo.page_head(self, canvas, self.name, self._leave)

    def _run_preview(self, dt: float) -> None:
        game, config = self.training.game, self.training.config
        if config and self.training.rows and not self._loading:  # the first row comes with a checkpoint
            brain = self.training.folder / folders.TRAINED_BRAIN
            self._loading = in_background(lambda: LivePreview(game, config, brain))
        try:
            if self.preview:
                self.preview.advance(dt)
            elif self._loading and not self._pane_error and is_done(self._loading):
                self.preview = self._loading.result()
        except InputError as error:  # such as an opponent that has been deleted; the run need not care
            self.preview, self._pane_error = None, str(error)

    def _draw_pane(self, canvas: Canvas) -> None:
        if self.preview:
            self.preview.draw(canvas)
            return
        picture = FRect(0, 0, canvas.width, canvas.height - CAPTION)
        canvas.panel(picture, theme.BACKGROUND)
        if self._pane_error:
            error = translate(self._pane_error)
            canvas.paragraph(error, (PAD, PAD), picture.width - 2 * PAD, colour=theme.BAD)
        else:
            canvas.text(tr("It plays here as it learns"), picture.center, colour=theme.MUTED, anchor="center")

    def _draw_status(self, canvas: Canvas) -> None:
        training = self.training
        canvas.fill(theme.RAISED, (0, 0, canvas.width, 1))
        if training.phase is Phase.RESTING and training.report:
            figures.draw_report(canvas, training.report, self._accent, training.game.lineups.plays_alone)
            return
        title, advice = figures.PHASES[training.phase]
        stopping = training.stopping and training.phase in (Phase.STARTING, Phase.LEARNING)
        canvas.text(tr("Stopping") if stopping else tr(title), (0, 22), face="bold")
        bar = FRect(0, 44, canvas.width, 8)
        if training.phase in (Phase.STARTING, Phase.TESTING) or not training.rows:
            draw_activity(canvas, bar, self._time, self._accent)
        else:
            canvas.bar(bar, training.rows[-1]["progress"], self._accent)
        warning = " ".join(tr("Warning: {warning}.", warning=each) for each in training.warnings)
        ink = theme.WARN if warning else theme.MUTED
        canvas.paragraph(warning or tr(advice), (0, 64), canvas.width, SMALL, ink, height=canvas.height - 64)

    def _draw_buttons(self, canvas: Canvas, area: FRect) -> None:
        training = self.training
        if training.phase is not Phase.RESTING:
            label = tr("Skip the test") if training.phase is Phase.TESTING else tr("Stop")
            if self.gui.button(canvas, area, label) and self._time > DOUBLE_CLICK:
                training.stop()
            return
        method = training.config.method if training.config else None
        play = tr("Play against it") if training.game.rivals else tr("Play beside it")
        actions: dict[str, Callable[[], None]] = {
            **({} if training.game.lineups.plays_alone else {play: self._play}),
            tr("Watch it think"): self._watch,
            tr("Resume"): lambda: once_installed(self.window, self._accent, self._resume, method),
        }
        boxes = button_row(canvas, area, [*actions])
        for i, (box, (label, act)) in enumerate(zip(boxes, actions.items(), strict=True)):
            if self.gui.button(canvas, box, label, None if i else self._accent):
                act()

    @property
    def _brain(self) -> str:
        """The network is named by its path, since another brain may have its name."""
        return str(self.training.folder.absolute() / folders.TRAINED_BRAIN)

    def _resume(self) -> None:
        self.training.start(TrainingConfig(), resume=True)

    def _play(self) -> None:
        self._open((HUMAN, self._brain), None)

    def _watch(self) -> None:
        game = self.training.game
        opponent = opponents_of(game, self.training.config or TrainingConfig())[0]
        names = game.lineups.facing(self._brain, self._brain if opponent == SELF else opponent)
        self._open(names, names.index(self._brain))

    def _open(self, brains: tuple[str, ...], inspected: int | None) -> None:
        config = self.training.config or TrainingConfig()
        request = Request(brains, next(iter(config.maps), None), rules=config.rules)
        open_play(self.window, self.training.game, request, inspection=Inspection(inspected))

    def _leave(self) -> None:
        if self.training.phase is not Phase.LEARNING:
            self.window.remove(self)
            return
        choices = {N_("Keep training"): None, N_("Stop and leave"): lambda: self.window.remove(self)}
        note = N_("What it has learnt is kept, and Earlier runs lets you go on.")
        ask(self.window, N_("Stop training?"), note, choices, self._accent)
