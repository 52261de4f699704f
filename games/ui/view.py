"""The class that a game subclasses to be seen and played. A view draws frames, never worlds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType

from pygame import Vector2

from games.engine.campaign import Mission
from games.engine.controllers import Command
from games.engine.files.shown_names import call_sign
from games.engine.frame import Frame, WorldCommand
from games.engine.language import tr, translate
from games.engine.replay import Replay, descriptions
from games.engine.setup import Request, Setup
from games.engine.storage.user_data import Profile, shown_profile
from games.ui.actions import Action
from games.ui.graphics.brain_drawings import BrainDrawings, Geometry
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import team_colour
from games.ui.graphics.particles import Particles
from games.ui.graphics.sprites import Sprite
from games.ui.graphics.theme import Colour
from games.ui.gui import Gui
from games.ui.pages import Page, PageContext
from games.ui.sound import Speaker


@dataclass(frozen=True)
class Hint:
    """A line of a game's help. An action is shown as its present key or button. The texts are messages."""

    meaning: str
    keys: tuple[Action | str, ...]
    pad: tuple[Action, ...] | str = ""  # by default, the buttons of the actions in `keys`


@dataclass(frozen=True)
class Viewing:
    """How a view is being used."""

    speaker: Speaker = field(default_factory=Speaker)
    live: bool = False  # the match's people are playing it now
    miniature: bool = False  # a launcher card or a thumbnail, some 200 to 400 points wide: no HUD
    redrawn: bool = False  # it is drawn in every frame, so slow details may be spread over a few


class View(ABC):
    """One match on screen. Any frame may be the first that it gets, so it should remember only effects.

    The canvas is at least 900×560 points, unless `viewing.miniature`. It narrows when the inspector opens.
    """

    accent: Colour
    goal: str  # a message on how to win, in two or three sentences
    hints: Sequence[Hint]
    actions: Sequence[Action] = ()  # the game's own actions, which Settings lets the player rebind
    marks: Mapping[str, str] = MappingProxyType({})  # a label for each kind of event on a replay's timeline
    overlays: Mapping[str, bool] = MappingProxyType({})  # the inspector's switches, and if each starts on
    stat_names: Mapping[str, str] = MappingProxyType({})  # a message for each of an outcome's `agent_stats`
    goal_names: Mapping[str, str] = MappingProxyType({})  # and for each goal of the shipped brains
    has_difficulties = False  # its presets are levels of difficulty
    draws_briefing = False  # it has a place for the match's briefing, so none is laid over the field
    waits_for_player = False  # a live match starts when a person drives or fires, and not after a countdown
    editor: str | None = None  # "module:attribute" of its MapEditor, if the window can edit its maps

    def __init__(self, setup: Setup, viewing: Viewing) -> None:
        self.setup = setup
        self.viewing = viewing
        self.camera = Camera(shakes=False)  # the match screen turns shaking on, if the settings allow
        self.particles = Particles()
        self.drawings = BrainDrawings(self.camera)
        self.inspected: int | None = None  # the view marks this agent, and draws its overlays
        self.overlays_on = {name for name, on in self.overlays.items() if on}
        self.director: Callable[[WorldCommand], None] | None = None  # changes the world; None in a replay
        self.time = 0.0  # for animation; it stops and speeds up with the match
        self.is_whole = True  # the latest picture had all of its layers
        self._stage = 0

    def change_setup(self, setup: Setup) -> None:
        """Called when other brains or people take over the agents. The world stays the same."""
        self.setup = setup

    def next_stage(self, stages: int) -> int:
        """Counts a view's first frames from 1 up to `stages`. Call it once in each `draw`.

        At first every picture is new and slow to paint, so a screen may get its layers one frame after another.
        A picture that is drawn only once is always at the last stage.
        """
        self._stage = min(self._stage + 1, stages) if self.viewing.redrawn else stages
        self.is_whole = self._stage == stages
        return self._stage

    def shows(self, overlay: str) -> bool:
        return self.inspected is not None and overlay in self.overlays_on

    def choose_drawings(
        self, frame: Frame, geometry: Geometry, place_of: Callable[[int], Vector2 | None]
    ) -> None:
        """Shows what the inspected agent's brain has drawn or, with none inspected, what every brain has."""
        thoughts = () if self.viewing.miniature and self.inspected is None else frame.thoughts
        self.drawings.choose(
            thoughts, self.inspected, geometry, place_of, lambda agent: team_colour(self.agent_colour(agent))
        )

    def animate(self, dt: float) -> None:
        self.time += dt
        self.camera.update(dt)
        self.particles.update(dt)

    @abstractmethod
    def react(self, frame: Frame) -> None:
        """Starts the sounds and effects of a frame's events. It is called once for each new frame, in order."""

    @property
    def replan_label(self) -> str:
        """For a match that is planned in its `briefing`, the label of the button that goes back there."""
        return ""

    def least_speed(self, frame: Frame) -> float:
        """Whenever this rises, a live match speeds up to it. The person can still slow it down again."""
        return 0

    def cut(self) -> None:
        """Clears the effects, because the next frame does not follow the last (after a seek, or in a new round)."""
        self.particles.clear()
        self.camera.cut()

    @abstractmethod
    def draw(self, canvas: Canvas, frame: Frame) -> None:
        """Draws the frame on the whole canvas."""

    @abstractmethod
    def agent_at(self, point: Vector2, frame: Frame) -> int | None:
        """The agent that a click at this point of the canvas would inspect."""

    def agent_name(self, agent: int) -> str:
        people = self.setup.humans
        if agent not in people:
            return translate(call_sign(self.setup.game, self.setup.brain_of(agent)))
        if len(people) == 1:
            return tr("You")
        profile = translate(shown_profile(self.setup.profile_of(agent)))
        return profile or tr("Player {number}", number=people.index(agent) + 1)

    def goal_name(self, goal: str) -> str:
        """A name that a user chose stays as it is written."""
        return tr(self.goal_names[goal]) if goal in self.goal_names else goal

    def team_name(self, team: int) -> str:
        return translate(descriptions.team_name(self.setup, team))

    def versus(self) -> str:
        """Names the sides. Where a person plays, they go by the names that the field shows."""
        if not self.setup.humans:
            return translate(descriptions.versus(self.setup))
        return " vs ".join(map(self.team_name, range(self.setup.teams)))  # English

    def agent_colour(self, agent: int) -> int:
        """The agent's number in the palette of team colours and emblems."""
        return self.setup.agents[agent].team

    def figures(self, frame: Frame, agent: int) -> dict[str, str]:
        """Gives up to four short figures on how an agent is doing, by label. They go under a miniature."""
        return {}

    @abstractmethod
    def interact(self, canvas: Canvas, gui: Gui, frame: Frame) -> None:
        """Reads `gui.input`, and draws the player's cursor and buttons. It follows each `draw` while people play.

        In a `directed` game it also follows each `draw` of a replay, where `director` is None.
        """

    @abstractmethod
    def command(self, agent: int, frame: Frame) -> Command | None:
        """A person's command for the next tick. Only a turn-based game may answer None: not yet."""

    def verdict(self, replay: Replay) -> str:
        """The end screen's headline."""
        if replay.winner is None:
            return tr("A draw")
        people = {self.setup.agents[agent].team for agent in self.setup.humans}
        if len(people) == 1:
            return tr("Victory") if replay.winner in people else tr("Defeat")
        return tr("{name} wins", name=self.team_name(replay.winner))

    @abstractmethod
    def draw_summary(self, canvas: Canvas, replay: Replay) -> None:
        """Draws the end screen's score and figures, once, in about 720×280 points of the panel colour."""

    @classmethod
    def draw_progress(cls, canvas: Canvas, profile: Profile) -> None:
        """Draws a person's record beside their latest matches, once, in about 440×500 points."""
        return

    @classmethod
    def portrait(cls, mission: Mission) -> Sprite | None:
        """A picture for a mission's briefing, in the list of a campaign."""
        return None

    @classmethod
    def badge(cls, mission: Mission) -> Sprite | None:
        """A small picture for a mission's tile in that list."""
        return cls.portrait(mission)

    @classmethod
    def profile_pages(cls, context: PageContext) -> Mapping[str, Page]:
        """A game with more to show gives pages here, by title. They replace `draw_progress`."""
        return {}

    @classmethod
    def briefing(cls, context: PageContext, request: Request) -> Page | None:
        """A page that describes and starts the match that the game proposes for `request`."""
        return None
