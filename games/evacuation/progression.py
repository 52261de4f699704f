"""The puzzles as a campaign, and free play with its challenges and best times."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from ai.arrays import Json
from ai.messages import N_, shipped_name
from ai.schema import parse
from games.engine.campaign import Campaign, Mission
from games.engine.files import folders
from games.engine.files.documents import Document, load_document
from games.engine.replay import Replay
from games.engine.session.requests import load_rules
from games.engine.setup import HUMAN, Request, Setup
from games.engine.storage.user_data import Profile
from games.evacuation import challenges, puzzles
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.frame_stats import FrameStats
from games.evacuation.game import PUZZLE_BRAIN
from games.evacuation.planning import with_plan

CROWD = folders.builtin(PUZZLE_BRAIN)
SEED = 1  # the same people each time, so that a change of plan is the only change

FREE_PLAY = Mission(
    "free",
    N_("Free play"),
    N_("Doors, crates and fire"),
    N_(
        "Direct a drill in a large office. Sound the alarm, close doors, drop crates or start a fire, and see "
        "how the crowd copes. There are nine challenges to meet."
    ),
    Request((CROWD,), folders.builtin("office")),
)


class EvacuationProgression(Campaign):
    title = N_("Puzzles")
    next_label = N_("Next puzzle")

    @functools.cached_property
    def missions(self) -> Sequence[Mission]:
        return [*map(_mission, puzzles.SHIPPED), FREE_PLAY]

    def next_match(self, profile: Profile, request: Request) -> Request:
        if not (request.brains or request.map or request.rules):
            return self.next_mission(profile).request
        # Whoever opens a window is the director, so `human` needs no seat.
        return replace(request, brains=tuple(name for name in request.brains if name.lower() != HUMAN))

    def mission_of(self, setup: Setup) -> Mission | None:
        if not plan_of(setup.map.body).drawing.puzzle or setup.rules != load_rules(self.game):
            return None
        unplanned = with_plan(setup.map, ()).body
        return next((each for each in self.missions[:-1] if _body(each.name) == unplanned), None)

    def earned(self, mission: Mission, replay: Replay) -> list[str]:
        drawing = plan_of(replay.setup.map.body).drawing
        return puzzles.earned(FrameStats.of(replay[len(replay) - 1], drawing.deadline), drawing)

    def may_keep_medals(self, setup: Setup) -> bool:
        """With a crowd that simply walks the right way, a puzzle would need no plan."""
        source = folders.find(self.game.name, "brains", CROWD).read_bytes()
        return all(brain.source == source for brain in setup.brains)

    def record_result(self, profile: Profile, replay: Replay) -> list[str]:
        if not plan_of(replay.setup.map.body).drawing.puzzle:
            return challenges.record_result(profile, replay)
        if self.mission_of(replay.setup) and not self.may_keep_medals(replay.setup):
            return [N_("Medals count only when the crowd has the brain `individual`.")]
        return super().record_result(profile, replay)


def first_tool(mission: Mission) -> str:
    """Names the first tool in a puzzle's price list. Free play has none."""
    return "" if mission is FREE_PLAY else str(next(iter(_body(mission.name)["puzzle"]["prices"])))


@functools.cache
def _document(name: str) -> Document:
    return load_document(folders.find(challenges.GAME, "maps", _map_name(name)))


def _map_name(name: str) -> str:
    return folders.builtin(f"puzzles/{name}")


@functools.cache
def _body(name: str) -> Json:
    """Unlike loading the map, this does not prepare its floor, which takes a while."""
    return _document(name).parse(Drawing).model_dump(mode="json")


def _mission(name: str) -> Mission:
    drawing, title = parse(Drawing, _body(name)), shipped_name(_document(name).heading.name or name)
    puzzle = drawing.puzzle
    assert puzzle
    idea, about, hint, moral = map(N_, (puzzle.idea, puzzle.about, puzzle.hint, puzzle.moral))
    medals = {medal: goal.task for medal, goal in puzzles.goals(drawing).items()}
    return Mission(name, title, idea, about, Request((CROWD,), _map_name(name), SEED), medals, hint, moral)
