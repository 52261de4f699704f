"""The course on the left. On the right is one exercise: its lesson or its marks, and Open, Check and Watch."""

from pathlib import Path

from pygame import FRect

from ai.messages import N_
from games.app.background_marking import BackgroundMarking, brain_to_watch
from games.app.catalogue import TITLES, load_game
from games.app.screens.common import logo
from games.app.screens.learn.lesson import Lesson
from games.app.screens.learn.marks import Marks
from games.app.screens.live.play import open_play
from games.app.screens.match.reloader import LOOK_EVERY
from games.engine.brains.reloading import WatchedFiles
from games.engine.files import folders
from games.engine.language import tr, translate
from games.engine.session.requests import fresh_seed
from games.engine.storage.user_data import Storage
from games.engine.system.privacy import without_home
from games.lab.exercises.definition import Exercise, all_exercises
from games.ui import actions, desktop
from games.ui.dialogs import Menu, Waiting
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW
from games.ui.gui import button_row
from games.ui.inspector.page import Column
from games.ui.inspector.pane import Pane
from games.ui.window import Scene, Window

POINTS = "course_points"  # a setting: the points of each exercise's latest check
LESSON, QUESTIONS = N_("Lesson"), N_("Questions")
LIST_WIDTH, LIST_ROW = 330, 48
PAGE_STEP = 320


def answer_file(exercise: Exercise) -> Path:
    return folders.home() / "course" / f"{exercise.name}{exercise.starter.suffix}"


class Learn(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._exercises = {exercise.name: exercise for exercise in all_exercises()}
        self._lessons = {name: Lesson(each.lesson, each.folder) for name, each in self._exercises.items()}
        self._points: dict[str, float] = Storage().setting(POINTS, {}, dict[str, float])
        self._seed = fresh_seed()  # one for the visit, so that a mended answer meets the case that it failed
        self._list, self._time = Pane(), 0.0
        self.marking: BackgroundMarking | None = None
        unfinished = (each for each in self._exercises.values() if self._share_of(each) < 1)
        self.choose(next(unfinished, next(iter(self._exercises.values()))))

    def choose(self, exercise: Exercise) -> None:
        self.removed()
        self.exercise, self.marking, self._tab = exercise, None, LESSON
        self._panes = {LESSON: Pane(), QUESTIONS: Pane()}
        self._file, self._marks = answer_file(exercise), Marks(exercise)
        self._watched, self._looked = WatchedFiles((str(self._file),)), self._time
        self._watched.note_read()
        self._has_file = self._file.is_file()
        self.gui.focus_on(exercise.name)

    def removed(self) -> None:
        if self.marking:
            self.marking.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._time += dt
        self._follow_the_file()
        canvas = logo.centred(canvas)
        height = canvas.height - logo.TOP - MARGIN
        course = FRect(MARGIN, logo.TOP, LIST_WIDTH, height)
        sheet = FRect(course.right + PAD, logo.TOP, canvas.width - course.right - PAD - MARGIN, height)
        for box in (course, sheet):
            canvas.panel(box, radius=PAD)
        whole = Column(canvas, self.gui, theme.ACCENT, dt, 0)
        with self._list.page(whole, course.inflate(0, -2 * GAP)) as page:
            for number, exercise in enumerate(self._exercises.values(), 1):
                self._draw_entry(page, number, exercise)
        self._draw_sheet(whole, sheet)
        earned = sum(self._share_of(each) * each.points for each in self._exercises.values())
        tally = tr(
            "{earned:g} of {most:g} points",
            earned=round(earned, 2),
            most=sum(each.points for each in self._exercises.values()),
        )
        canvas.text(tally, (canvas.width - MARGIN, 52), theme.LARGE, anchor="midright", face="bold")
        logo.page_head(self, canvas, N_("Learn"))

    def _share_of(self, exercise: Exercise) -> float:
        return min(self._points.get(exercise.name, 0) / exercise.points, 1)

    def _follow_the_file(self) -> None:
        if self._time - self._looked >= LOOK_EVERY:
            self._looked, self._has_file = self._time, self._file.is_file()
            if self._watched.saved() and self._has_file:
                self.check()
        if self.marking and len(self.marking.marked) == len(self.exercise.questions):
            points = sum(each.points for each in self.marking.marked.values())
            if points != self._points.get(self.exercise.name):
                self._points[self.exercise.name] = points
                Storage().set_setting(POINTS, self._points)

    def _draw_entry(self, page: Column, number: int, exercise: Exercise) -> None:
        canvas, share = page.canvas, self._share_of(exercise)
        area = page.row(LIST_ROW).inflate(2 * GAP, -4)
        touch = self.gui.area(canvas, area, exercise.name)
        self.gui.background(canvas, area, touch, theme.RAISED if exercise is self.exercise else theme.PANEL)
        if share == 1:
            canvas.sprite(icons.TICK.silhouette(theme.GOOD), (area.x + 22, area.centery), 9)
        else:
            canvas.text(
                str(number), (area.x + 22, area.centery), colour=theme.MUTED, anchor="center", face="bold"
            )
        title, left, width = self._lessons[exercise.name].title or exercise.name, area.x + 44, area.width - 56
        canvas.text(
            title, (left, area.y + 16), face="bold" if exercise is self.exercise else "regular", width=width
        )
        canvas.bar((left, area.bottom - 11, width, 4), share, theme.GOOD if share == 1 else theme.ACCENT)
        if touch.chosen and exercise is not self.exercise:
            self.choose(exercise)

    def _draw_sheet(self, whole: Column, sheet: FRect) -> None:
        canvas, exercise, inside = whole.canvas, self.exercise, sheet.inflate(-2 * (PAD + GAP), -2 * PAD)
        tabs = FRect(inside.right - 280, inside.y, 280, ROW)
        title, width = self._lessons[exercise.name].title or exercise.name, tabs.x - inside.x - PAD
        canvas.text(title, (inside.x, tabs.centery), theme.HEADING - 4, face="bold", width=width)
        goal = f"{translate(TITLES.get(exercise.game, exercise.game))} · {exercise.terms.goal}"
        canvas.text(goal, (inside.x, tabs.bottom + 16), theme.SMALL, theme.MUTED, width=inside.width)
        self._tab = self.gui.tabs(canvas, tabs, (LESSON, QUESTIONS), self._tab, theme.ACCENT)

        buttons = FRect(inside.x, inside.bottom - ROW, inside.width, ROW)
        area = FRect(sheet.x + GAP, tabs.bottom + 34, sheet.width - 2 * GAP, buttons.top - tabs.bottom - 64)
        pane = self._panes[self._tab]
        pane.scroll_by(
            PAGE_STEP * (self.input.pressed(actions.PAGE_DOWN) - self.input.pressed(actions.PAGE_UP))
        )
        with pane.page(whole, area) as page:
            if self._tab == LESSON:
                self._lessons[exercise.name].draw(page)
            else:
                self._marks.draw(page)
        if self._has_file:
            place = tr("Your answer is {path}", path=without_home(str(self._file)))
            canvas.text(place, (inside.x, buttons.top - 15), theme.SMALL - 1, theme.MUTED, width=inside.width)
        self._draw_buttons(canvas, buttons)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        labels = [tr("Open my answer") if self._has_file else tr("Open starter"), tr("Check"), tr("Watch")]
        edit, check, watch = button_row(canvas, row, labels)
        if self.gui.button(canvas, edit, labels[0], None if self._has_file else theme.ACCENT, key="Open"):
            self._write_starter()
            desktop.open_in_editor(self._file)
        if self.gui.button(canvas, check, labels[1], theme.ACCENT if self._has_file else None):
            self._write_starter()
            self.check()
        if self.gui.button(canvas, watch, labels[2]):
            self._write_starter()
            self._choose_trial()

    def _write_starter(self) -> None:
        if not self._file.exists():
            folders.write_atomically(self._file, self.exercise.starter.read_bytes())
            self._watched.note_read()  # the lesson stays in sight until the first real save

    def check(self) -> None:
        self.removed()
        self._watched.note_read()
        self.marking, self._tab = BackgroundMarking(self.exercise, self._file, self._seed), QUESTIONS
        self._marks = Marks(self.exercise, self.marking)

    def _choose_trial(self) -> None:
        trials = self.exercise.trials
        if len(trials) == 1:
            self._watch(0)
            return

        def watch(number: int) -> None:
            menu.cancel()
            self._watch(number)

        choices = {f"{n + 1}. {trial.title}": lambda n=n: watch(n) for n, trial in enumerate(trials)}
        self.window.push(menu := Menu(self.window, N_("Watch"), choices, theme.ACCENT))

    def _watch(self, number: int) -> None:
        exercise, file, seed = self.exercise, self._file, fresh_seed()

        def begin(brain: str) -> None:
            open_play(
                self.window, load_game(exercise.game), exercise.request(exercise.trials[number], brain, seed)
            )

        label = N_("Training a network on your rewards") if exercise.terms.schooling else N_("Getting ready")
        self.window.push(Waiting(self.window, label, lambda: brain_to_watch(exercise, file, seed), begin))
