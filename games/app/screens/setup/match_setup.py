"""The set-up screen: brains, map, rules and seed."""

import functools
from dataclasses import dataclass

from pygame import FRect

from ai.messages import N_, shipped_name
from games.app.screens.common import logo
from games.app.screens.common.brain_picker import BrainPicker, label_of
from games.app.screens.common.new_brain import NewBrain
from games.app.screens.common.preview import Preview
from games.app.screens.common.questions import ask_seed
from games.app.screens.editor import open_editor
from games.app.screens.live.play import open_play
from games.app.screens.train import TrainForm
from games.engine.authoring import listing
from games.engine.authoring.listing import STANDARD, Item
from games.engine.errors import InputError
from games.engine.files.folders import builtin
from games.engine.game import Game, sparring_start
from games.engine.language import tr, translate
from games.engine.lineups import split_team
from games.engine.progression import progression_of
from games.engine.session.requests import can_seat, load_map, usual_lineup
from games.engine.setup import HUMAN, Request
from games.lab.sparring import partner
from games.ui.export.screenshots import view_class
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, ROW
from games.ui.inspector import Inspection
from games.ui.window import Scene, Window

LABEL, EDIT, TEAM = 104, 128, 136
STEP = ROW + GAP

PERSON = Item(N_("human"), HUMAN, N_("A person at this computer."))
PARTNER = Item(partner.SPARRING, "", partner.ABOUT)
NORMAL = Item(N_("normal"), "", N_("The usual difficulty, between easy and hard."))
AUTOMATIC = Item(N_("automatic"), "", N_("The game picks the map when the match starts."))


@dataclass
class Place:
    brain: str
    team: int


def _label(canvas: Canvas, row: FRect, text: str) -> None:
    canvas.text(text, (0, row.centery), colour=theme.MUTED, width=LABEL - GAP)


def _fillers(game: Game, names: tuple[str, ...], map_name: str | None) -> list[tuple[int, str]]:
    """Returns each brain that the game adds to this line-up, with the number of its entrant."""
    try:
        entrants = game.lineups.entrants(names, load_map(game, map_name or builtin(game.default_map)))
    except InputError:  # the preview shows it
        return []
    return [
        (number, brain)
        for number, entrant in enumerate(entrants)
        for brain in entrant.brains[len(split_team(entrant.name)) :]
    ]


class MatchSetup(Scene):
    def __init__(self, window: Window, game: Game) -> None:
        super().__init__(window)
        self.game = game
        self._accent = view_class(game).accent
        self._picker = BrainPicker(self, game)
        self._read_levels()
        self._maps = [AUTOMATIC, *listing.maps(game)]
        presets = listing.presets(game)
        self._is_graded = view_class(game).has_difficulties
        usual = NORMAL if self._is_graded else STANDARD
        self._presets = [usual, *(item for item in presets if item.kind != listing.REWARDS)]
        defaults, easiest = usual_lineup(game), next(iter(self._levels.values()), None)
        rivals = [easiest or name for name in defaults[1:]]
        names = [defaults[0] if game.presentation.directed else HUMAN, *rivals]
        self.places = [Place(name, team) for team, name in enumerate(names)]
        self.map = self.preset = 0
        self.seed: int | None = None
        self._explained = self._maps[0]
        self.preview = Preview(game)
        self._new_brain = ""
        self._fillers = functools.lru_cache(1)(functools.partial(_fillers, game))

    @property
    def request(self) -> Request:
        teams: dict[int, list[str]] = {}
        for place in self.places:
            teams.setdefault(place.team, []).append(place.brain)
        return Request(
            brains=tuple("+".join(members) for members in teams.values()),
            map=self._maps[self.map].name if self.map else None,
            seed=self.seed,
            rules=self._presets[self.preset].name if self.preset else None,
        )

    def shown(self) -> None:
        self._picker.refresh()  # one may have been trained meanwhile
        self._read_levels()

    def _read_levels(self) -> None:
        self._levels = {level: self.game.lineups.builtin(level) for level in progression_of(self.game).levels}

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        places, options = logo.two_panels(canvas)
        self._draw_places(places)
        self._draw_options(options, dt)
        self._picker.draw_tips(canvas)
        logo.page_head(self, canvas, tr("Set up {game}", game=self.game.presentation.title))

    def _choose(self, canvas: Canvas, area: FRect, label: str, items: list[Item], index: int) -> int:
        _label(canvas, area, translate(label))
        index = self.gui.chooser(canvas, area, label, [*map(label_of, items)], index)
        if self.gui.focus == label:
            self._explained = items[index]
        return index

    def _offered(self, number: int) -> list[Item]:
        suitable = self._picker.suitable(number)
        suitable += [PARTNER] if sparring_start(self.game) else []
        open_to_people = not self.game.presentation.directed and (self.game.rivals or number == 0)
        items = [PERSON, *suitable] if open_to_people else suitable
        if number < len(self.places) and all(item.name != self.places[number].brain for item in items):
            items.append(Item(self.places[number].brain, "", N_("The game's own choice.")))
        return items

    def _draw_places(self, canvas: Canvas) -> None:
        fixed = not (self.game.rivals or self.game.presentation.directed)
        least, most = (len(self.places),) * 2 if fixed else self.game.lineups.sizes
        most_teams = self.game.lineups.most_teams
        for number, place in enumerate(list(self.places)):
            area = FRect(LABEL, number * STEP, canvas.width - LABEL, ROW)
            area.width -= STEP + STEP * (least < most) + (TEAM + GAP) * bool(most_teams)
            items = self._offered(number)
            index = [item.name for item in items].index(place.brain)
            place.brain = items[self._choose(canvas, area, self.game.lineups.role(number), items, index)].name
            beside, now = FRect(area.right + GAP, area.y, ROW, ROW), place.brain * (place.brain != HUMAN)
            seat = functools.partial(setattr, place, "brain")
            self._picker.button(canvas, beside, str(number + 1), number, now, seat)
            if most_teams:
                teams = [tr("Team {number}", number=team + 1) for team in range(most_teams)]
                box = (beside.right + GAP, area.y, TEAM, ROW)
                key = f"Team of {number + 1}"  # English
                place.team = self.gui.chooser(canvas, box, key, teams, place.team)
            box = (canvas.width - ROW, area.y, ROW, ROW)
            spare = len(self.places) > least
            key = f"Remove {number + 1}"  # English
            if least < most and self.gui.button(canvas, box, key, icon=icons.CROSS, enabled=spare):
                del self.places[number]
                return
        has_fillers = self._draw_fillers(canvas)
        area = FRect(LABEL, len(self.places) * STEP, canvas.width - LABEL, ROW)
        label = tr("Add a brain") if self.game.presentation.directed else tr("Add a player")
        if len(self.places) < most and not has_fillers and self.gui.button(canvas, area, label):
            smallest = min(range(most_teams or most), key=[place.team for place in self.places].count)
            self.places.append(Place(self.game.lineups.builtin(self.game.lineups.default[-1]), smallest))

        top = canvas.height - 128
        self._draw_levels(canvas, FRect(LABEL, top - STEP, canvas.width - LABEL, ROW))
        canvas.fill(theme.RAISED, (0, top, canvas.width, 1))
        if self.gui.button(canvas, (canvas.width - 160, top + 8, 160, 34), tr("New brain")):
            self.window.push(NewBrain(self.window, self.game, self._accent, self._seat, self._train))
        name, about = label_of(self._explained), translate(self._explained.about)
        canvas.text(name, (0, top + 24), colour=self._accent, face="bold", width=canvas.width - 168)
        canvas.paragraph(about, (0, top + 46), canvas.width, colour=theme.MUTED, height=82)

    def _draw_fillers(self, canvas: Canvas) -> bool:
        """Lists the brains that the game adds to short teams, if any. A press makes one an ordinary place."""
        request, teams = self.request, list(dict.fromkeys(place.team for place in self.places))
        fillers = self._fillers(request.brains, request.map) if self.game.lineups.most_teams else []
        for number, (entrant, brain) in enumerate(fillers, len(self.places)):
            area = FRect(LABEL, number * STEP, canvas.width - LABEL, ROW)
            _label(canvas, area, translate(self.game.lineups.role(number)))
            name = next((label_of(item) for item in self._picker.items if item.name == brain), brain)
            words = tr("{brain} fills a place in team {number}", brain=name, number=teams[entrant] + 1)
            if self.gui.button(canvas, area, words, key=f"Filler {number + 1}"):  # English
                self.places.append(Place(brain, teams[entrant]))
        return bool(fillers)

    def _train(self, spec: str) -> None:
        self.window.push(TrainForm(self.window, self.game, spec=spec))

    def _draw_levels(self, canvas: Canvas, area: FRect) -> None:
        """One press seats the same opponent in every team that has no person."""
        own_teams = {place.team for place in self.places if place.brain == HUMAN}
        rivals = [place for place in self.places if place.team not in own_teams]
        if not self._levels or not rivals:
            return
        _label(canvas, area, tr("Difficulty"))
        brains = {place.brain for place in rivals}
        seated = next((level for level, brain in self._levels.items() if brains == {brain}), "")
        level = self.gui.tabs(canvas, area, [*map(shipped_name, self._levels)], seated, self._accent)
        if level != seated:
            self._explained = next(item for item in self._picker.items if item.name == self._levels[level])
            for place in rivals:
                place.brain = self._levels[level]

    def _seat(self, name: str) -> None:
        """Puts a brain that has just been made in the first place that suits it."""
        self._picker.refresh()
        self._new_brain = name
        self._explained = item = next(item for item in self._picker.items if item.name == name)
        suitable = (place for i, place in enumerate(self.places) if self.game.lineups.allows(i, item.traits))
        next(suitable, self.places[0]).brain = name
        self.gui.focus_on(tr("Start"))

    def _take_map(self, name: str) -> None:
        """Chooses a map that has just been saved, with as many players as it seats."""
        self._maps, self.preview = [AUTOMATIC, *listing.maps(self.game)], Preview(self.game)
        self.map = [item.name for item in self._maps].index(name)
        self._explained = self._maps[self.map]
        map_file = load_map(self.game, name)
        if can_seat(self.game, self.request.brains, map_file):
            return
        spare = [Place(name, team) for team, name in enumerate(usual_lineup(self.game, map_file))]
        self.places = [Place(place.brain, team) for team, place in enumerate(self.places[: len(spare)])]
        self.places += spare[len(self.places) :]

    def _start(self) -> None:
        """A brain that has just been made is there to be watched, so the inspector opens on it."""
        names = [name for team in self.request.brains for name in team.split("+")]
        agent = names.index(self._new_brain) if self._new_brain in names else None
        open_play(self.window, self.game, self.request, inspection=Inspection(agent))

    def _draw_options(self, canvas: Canvas, dt: float) -> None:
        rows = [FRect(LABEL, 332 + i * STEP, canvas.width - LABEL, ROW) for i in range(3)]
        editable = view_class(self.game).editor is not None
        rows[0].width -= editable * (EDIT + GAP)
        self.map = self._choose(canvas, rows[0], N_("Map"), self._maps, self.map)
        if editable and self.gui.button(canvas, (canvas.width - EDIT, rows[0].y, EDIT, ROW), tr("Edit map")):
            open_editor(self.window, self.game, self.request, self._take_map)
        title = N_("Difficulty") if self._is_graded else N_("Rules")
        self.preset = self._choose(canvas, rows[1], title, self._presets, self.preset)
        _label(canvas, rows[2], tr("Seed"))
        seed = tr("a new one each time") if self.seed is None else str(self.seed)
        if self.gui.button(canvas, rows[2], seed, key="Seed"):
            ask_seed(self.window, self.seed, functools.partial(setattr, self, "seed"))
        if self.gui.button(canvas, (0, canvas.height - 52, canvas.width, 52), tr("Start"), self._accent):
            self._start()

        picture = FRect(0, 0, canvas.width, 316)
        self.preview.draw(canvas.part(picture), self.request, dt)
        canvas.round_corners(picture, theme.PANEL)
