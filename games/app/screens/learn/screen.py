"""The course on the left. On the right is one exercise: its lesson or its marks, and Open, Check and Watch."""

from pygame import FRect

from ai.messages import N_
from games.app.background_marking import brain_to_watch
from games.app.catalogue import TITLES, load_game
from games.app.screens.common import logo
from games.app.screens.learn.answer import Answer
from games.app.screens.learn.lesson import Lesson
from games.app.screens.live.play import open_play
from games.app.screens.match.reloader import LOOK_EVERY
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


class Learn(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._exercises = {exercise.name: exercise for exercise in all_exercises()}
        self._lessons = {name: Lesson(each.lesson, each.folder) for name, each in self._exercises.items()}
        self._points: dict[str, float] = Storage().setting(POINTS, {}, dict[str, float])
        seed = fresh_seed()  # one for the visit, so that a mended answer meets the case that it failed
        self._answers = {name: Answer(each, seed) for name, each in self._exercises.items()}
        self._list, self._waited = Pane(), 0.0
        unfinished = (each for each in self._exercises.values() if self._share_of(each) < 1)
        self.choose(next(unfinished, next(iter(self._exercises.values()))))

    def choose(self, exercise: Exercise) -> None:
        self.exercise, self.answer, self._tab = exercise, self._answers[exercise.name], LESSON
        self._panes = {LESSON: Pane(), QUESTIONS: Pane()}
        self.gui.focus_on(exercise.name)

    def check(self) -> None:
        self.answer.start()
        self.answer.check()
        self._tab = QUESTIONS

    def removed(self) -> None:
        for answer in self._answers.values():
            answer.close()

    def frame(self, canvas: Canvas, dt: float) -> None:
        self._follow_the_files(dt)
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

    def _follow_the_files(self, dt: float) -> None:
        """A check goes on, and a save starts one, also while another exercise is on screen."""
        self._waited += dt
        if self._waited >= LOOK_EVERY:
            self._waited = 0.0
            for answer in filter(Answer.saved, self._answers.values()):
                answer.check()
                self._tab = QUESTIONS if answer is self.answer else self._tab
        for name, answer in self._answers.items():
            if (points := answer.points) is not None and points != self._points.get(name):
                self._points[name] = points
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
                self.answer.marks.draw(page)
        if self.answer.exists:
            place = tr("Your answer is {path}", path=without_home(str(self.answer.file)))
            canvas.text(place, (inside.x, buttons.top - 15), theme.SMALL - 1, theme.MUTED, width=inside.width)
        self._draw_buttons(canvas, buttons)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        labels = [
            tr("Open my answer") if self.answer.exists else tr("Open starter"),
            tr("Check"),
            tr("Watch"),
        ]
        edit, check, watch = button_row(canvas, row, labels)
        if self.gui.button(canvas, edit, labels[0], None if self.answer.exists else theme.ACCENT, key="Open"):
            self.answer.start()
            desktop.open_in_editor(self.answer.file)
        if self.gui.button(canvas, check, labels[1], theme.ACCENT if self.answer.exists else None):
            self.check()
        if self.gui.button(canvas, watch, labels[2]):
            self.answer.start()
            self._choose_trial()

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
        exercise, file, seed = self.exercise, self.answer.file, fresh_seed()

        def begin(brain: str) -> None:
            open_play(
                self.window, load_game(exercise.game), exercise.request(exercise.trials[number], brain, seed)
            )

        label = N_("Training a network on your rewards") if exercise.terms.schooling else N_("Getting ready")
        self.window.push(Waiting(self.window, label, lambda: brain_to_watch(exercise, file, seed), begin))
