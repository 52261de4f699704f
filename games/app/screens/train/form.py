"""The Train screen's first page: what a brain is to learn, from whom, and for how long."""

import functools
from contextlib import suppress
from dataclasses import replace

from pygame import FRect

from ai.messages import N_
from ai.tabular.spec import QLEARNING, SARSA
from games.app.background_training import BackgroundTraining
from games.app.catalogue import GAMES, load_game
from games.app.screens.common import logo
from games.app.screens.common.brain_picker import BrainPicker, label_of, short_name
from games.app.screens.common.durations import duration
from games.app.screens.common.questions import CANCEL, ask, ask_seed, ask_text
from games.app.screens.live.play import open_play
from games.app.screens.train.choices import METHOD_TITLES, NO_SPEC, SECONDS, Choices, Lesson
from games.app.screens.train.installer import once_installed
from games.app.screens.train.run_page import RunPage
from games.app.screens.train.sparring import open_sparring
from games.engine.authoring import listing
from games.engine.authoring.listing import Item
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.language import tr, translate, trn
from games.engine.setup import Request
from games.lab.training import checkpoint
from games.lab.training.config import EVOLUTION, PPO, TABULAR
from games.ui.choice_grid import ChoiceGrid, toggled
from games.ui.export.screenshots import view_class
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MARGIN, ROW
from games.ui.window import Scene, Window

LABEL = 104
STEP = ROW + GAP
COLUMNS, ROWS = 4, 6  # the grid of brains
RUNS_OFFERED = 9
METHOD_ROW, GRID_TOP = 30, 186

ABOUT_LENGTH = N_("You can stop it sooner, or go on later. Imitation stops by itself when it gets no better.")
ABOUT_SEED = N_(
    "It decides the first weights and the practice rounds. Try several before you trust a result."
)
ABOUT_NAME = N_("Afterwards you find it by this name under Set up.")
NO_OPPONENT = N_("This game has no opponent. The map decides what there is to learn.")
EXPLANATIONS: dict[str, str] = {
    Lesson.IMITATE: N_(
        "The network plays, and at every decision its teacher says what it would have done. "
        "This is quick, and it ends up about as good as the teacher."
    ),
    PPO: N_(
        "The network tries things, and does more of whatever paid. This takes longer, and it can beat "
        "any teacher. Several opponents make it harder to fool."
    ),
    QLEARNING: N_(
        "A table learns, by trying, how much reward follows each action in each state. "
        "It sees only a few senses, and you can read all that it knows."
    ),
    SARSA: N_(
        "A table learns as in Q-learning, but it allows for its own random tries. "
        "So it learns to keep away from places where one slip is costly."
    ),
    EVOLUTION: N_(
        "Many slightly different networks play. The best are averaged, and the next generation is made from that. "
        "Only the reward of a whole round counts."
    ),
    Lesson.CLONE_ME: N_(
        "The network watches the matches that you have finished, and learns to work the controls as you do. "
        "The more you have played, the better the likeness."
    ),
}


class TrainForm(Scene):
    def __init__(self, window: Window, game: Game | None = None, spec: str = NO_SPEC.name) -> None:
        super().__init__(window)
        self._switch_to(game or load_game(next(iter(GAMES))))
        self.choices.take_spec(spec)
        self.gui.focus_on(tr("Start"))

    def shown(self) -> None:
        with suppress(InputError):  # or each dialog about it would bring on the next
            self.choices.refresh()
        self._runs = folders.trained_brains(self.choices.game.name)

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        lesson, settings = logo.two_panels(canvas, 0.58)
        self._draw_lesson(lesson)
        self._draw_settings(settings)
        area = FRect(canvas.width - MARGIN - 160, MARGIN, 160, ROW)
        if self.gui.button(canvas, area, tr("Earlier runs"), enabled=bool(self._runs)):
            self._offer_runs()
        if self.gui.button(canvas, area.move(-area.width - GAP, 0), tr("Sparring")):
            open_sparring(self.window)
        self._picker.draw_tips(canvas)
        logo.page_head(self, canvas, N_("Train a brain"))

    def _switch_to(self, game: Game) -> None:
        self.choices = Choices(game)
        self._runs = folders.trained_brains(game.name)
        self._accent = view_class(game).accent
        self._picker = BrainPicker(self, game)
        self._grid = ChoiceGrid("Brain", COLUMNS, ROWS, short_name)  # English
        self._brain: Item | None = None  # this brain and this setting are being explained
        self._setting = NO_SPEC

    def _draw_lesson(self, canvas: Canvas) -> None:
        games = {game.presentation.title: game for game in map(load_game, GAMES) if game.training}
        current = self.choices.game.presentation.title
        title = self.gui.tabs(canvas, (0, 0, canvas.width, ROW), [*games], current, self._accent)
        if title != current:
            lesson, method = self.choices.lesson, self.choices.reward_method
            self._switch_to(games[title])
            self.choices.lesson, self.choices.reward_method = lesson, method
        choices = self.choices
        lesson = self.gui.tabs(canvas, (0, STEP, canvas.width, ROW), [*Lesson], choices.lesson, self._accent)
        if lesson is not choices.lesson:
            choices.lesson, self._brain, self._grid.page = lesson, None, 0
        top = 2 * STEP
        if lesson is Lesson.REWARD:
            methods = {title: name for name, title in METHOD_TITLES.items()}
            area, current = (0, top, canvas.width, METHOD_ROW), METHOD_TITLES[choices.reward_method]
            choices.reward_method = methods[self.gui.tabs(canvas, area, [*methods], current, self._accent)]
            top += METHOD_ROW
        explanation = tr(EXPLANATIONS[choices.method or lesson])
        canvas.paragraph(
            explanation, (0, top + GAP), canvas.width, colour=theme.MUTED, height=GRID_TOP - top - 12
        )

        below = canvas.part((0, GRID_TOP, canvas.width, canvas.height - GRID_TOP))
        if lesson is Lesson.CLONE_ME:
            self._draw_recordings(below)
        elif lesson is Lesson.IMITATE:
            picked = self._pick(below, tr("Teacher"), choices.teachers, [choices.teacher])
            choices.teacher = picked or choices.teacher
        elif not choices.has_opponents:
            below.paragraph(tr(NO_OPPONENT), (0, GAP), below.width)
        elif name := self._pick(below, tr("Opponents, one or several"), choices.rivals, choices.opponents):
            choices.opponents = toggled(choices.opponents, name)

    def _pick(self, canvas: Canvas, title: str, items: list[Item], chosen: list[str]) -> str | None:
        """Draws a grid of brains, and returns the one that has just been pressed."""
        names = [item.name for item in items]
        pressed = self._grid.draw(canvas, self.gui, title, names, chosen, self._accent)
        imitates = self.choices.lesson is Lesson.IMITATE
        entrant = self.choices.learner if imitates else self.choices.opponent
        corner = self._grid.corner(canvas, len(names))
        self._picker.button(canvas, corner, "Brain", entrant, "", self._take)  # English
        for item in items:
            if self.gui.focus == self._grid.key(item.name) or (self._brain is None and item.name in chosen):
                self._brain = item
        if self._brain:
            self._explain(canvas, canvas.height - 78, self._brain)
        return pressed

    def _take(self, name: str) -> None:
        """Makes a brain that was picked by its path the teacher, or one of the opponents."""
        choices, imitates = self.choices, self.choices.lesson is Lesson.IMITATE
        choices.refresh()
        offered = [item.name for item in (choices.teachers if imitates else choices.rivals)]
        if name not in offered:
            raise InputError("{name} has not been trained yet", name=name)
        if imitates:
            choices.teacher = name
        elif name not in choices.opponents:
            choices.opponents.append(name)
        self._brain = None
        self._grid.turn_to(offered.index(name))

    def _take_start(self, name: str) -> None:
        self.choices.refresh()
        if all(item.name != name for item in self.choices.starts):
            if self.choices.method in TABULAR:
                raise InputError("{name} is not a trained table", name=short_name(name))
            raise InputError("{name} is not a trained network", name=short_name(name))
        self.choices.start = name

    def _draw_recordings(self, canvas: Canvas) -> None:
        choices, count = self.choices, len(self.choices.replays)
        canvas.panel(canvas.rect, theme.BACKGROUND)
        x, y = canvas.rect.center
        canvas.text(str(count), (x, y - 60), 72, self._accent if count else theme.MUTED, "center", "bold")
        matches = trn("recorded match", "recorded matches", count)
        canvas.text(matches, (x, y), theme.LARGE, anchor="center", face="bold")
        advice = choices.obstacle or tr(
            "It learns from most of {player}'s rounds, and is tested on the rest.", player=choices.player
        )
        for i, line in enumerate(canvas.wrap(advice, 540)):
            canvas.text(line, (x, y + 40 + 23 * i), colour=theme.MUTED, anchor="center")
        button = (x - 100, y + 96, 200, ROW)
        if choices.game.vocabulary.controls and self.gui.button(canvas, button, tr("Play a match")):
            open_play(self.window, choices.game, Request())

    def _draw_settings(self, canvas: Canvas) -> None:
        choices = self.choices
        rows = [FRect(LABEL, i * STEP, canvas.width - LABEL, ROW) for i in range(7)]
        rows[1].width -= STEP
        design = N_("Table") if choices.method in TABULAR else N_("Network")
        choices.spec = self._choose(canvas, rows[0], design, choices.specs, choices.spec)
        choices.start = self._choose(canvas, rows[1], N_("Start from"), choices.starts, choices.start)
        beside = (rows[1].right + GAP, rows[1].y, ROW, ROW)
        self._picker.button(canvas, beside, "Start from", choices.learner, "", self._take_start)  # English
        choices.map = self._choose(canvas, rows[2], N_("Map"), choices.maps, choices.map)
        choices.rules = self._choose(canvas, rows[3], N_("Rules"), choices.presets, choices.rules)
        lengths = {duration(seconds): seconds for seconds in SECONDS}
        items = [Item(name, "", ABOUT_LENGTH) for name in lengths]
        length = self._choose(canvas, rows[4], N_("Length"), items, duration(choices.seconds))
        choices.seconds = lengths[length]
        canvas.text(tr("Seed"), (0, rows[5].centery), colour=theme.MUTED)
        seed = tr("a new one") if choices.seed is None else str(choices.seed)
        if self.gui.button(canvas, rows[5], seed, key="Seed"):
            ask_seed(self.window, choices.seed, functools.partial(setattr, choices, "seed"))
        if self.gui.focus == "Seed":
            self._setting = Item(seed, "", ABOUT_SEED)
        canvas.text(tr("Name"), (0, rows[6].centery), colour=theme.MUTED)
        if choices.spec != NO_SPEC.name:
            canvas.text(choices.name, rows[6].center, anchor="center", face="bold", width=rows[6].width)
        elif self.gui.button(canvas, rows[6], choices.name, key="Name"):
            title = N_("What is it called?")
            ask_text(self.window, title, choices.name, listing.MAX_NAME_LENGTH, choices.rename)
        if self.gui.focus == "Name":
            self._setting = Item(choices.name, "", ABOUT_NAME)
        self._explain(canvas, 7 * STEP + GAP, self._setting)

        area = FRect(0, canvas.height - 52, canvas.width, 52)
        if choices.obstacle and choices.lesson is Lesson.REWARD:
            canvas.text(choices.obstacle, (area.centerx, area.y - 20), colour=theme.WARN, anchor="center")
        if self.gui.button(canvas, area, tr("Start"), self._accent, enabled=not choices.obstacle):
            once_installed(self.window, self._accent, self._start, choices.method)

    def _choose(self, canvas: Canvas, area: FRect, label: str, items: list[Item], name: str) -> str:
        canvas.text(tr(label), (0, area.centery), colour=theme.MUTED, width=LABEL - GAP)
        names = [item.name for item in items]
        index = names.index(name) if name in names else 0
        index = self.gui.chooser(canvas, area, label, [*map(label_of, items)], index)
        if self.gui.focus == label:
            self._setting = items[index]
        return names[index]

    def _explain(self, canvas: Canvas, top: float, item: Item) -> None:
        canvas.fill(theme.RAISED, (0, top, canvas.width, 1))
        name = label_of(item)
        canvas.text(name, (0, top + 18), colour=self._accent, face="bold", width=canvas.width)
        about, room = translate(item.about), canvas.height - top - 32
        canvas.paragraph(about, (0, top + 32), canvas.width, colour=theme.MUTED, height=room)

    def _start(self) -> None:
        choices = self.choices

        def begin(resume: bool) -> None:
            training = BackgroundTraining(choices.game, choices.folder)
            config = choices.config()
            if resume:  # the run has its own network to start from
                config = replace(config, start=None)
            training.start(config, resume)
            self.window.push(RunPage(self.window, training, choices.name))

        resumable = (choices.folder / checkpoint.FILE).exists()
        options = {N_("Go on from there"): lambda: begin(True)} if resumable else {}
        options[N_("Replace it")] = lambda: begin(False)
        if choices.name.lower() in self._runs:
            note = N_("{name} has been trained.", name=choices.name)
            ask(self.window, N_("Train it again?"), note, {**options, CANCEL: None}, self._accent)
        else:
            begin(resume=False)

    def _offer_runs(self) -> None:
        def reopen(name: str) -> None:
            training = BackgroundTraining(self.choices.game, self._runs[name].parent)
            training.recall()
            self.window.push(RunPage(self.window, training, name))

        present = {name: path.stat().st_mtime for name, path in self._runs.items() if path.exists()}
        latest = sorted(present, key=present.__getitem__, reverse=True)[:RUNS_OFFERED]
        options = {name: functools.partial(reopen, name) for name in latest}
        note = N_("See its curves, go on training it, or play against it.")
        ask(self.window, N_("Earlier runs"), note, {**options, CANCEL: None}, self._accent)
