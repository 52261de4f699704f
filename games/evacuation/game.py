"""The definition of the evacuation game: its rules, its line-ups and how the window presents it."""

from collections.abc import Sequence
from itertools import cycle, islice

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.game import Game, Training
from games.engine.lineups import Lineups, split_team
from games.engine.presentation import Export, Presentation
from games.engine.setup import HUMAN, Entrant, MapFile, Setup
from games.engine.world import World
from games.evacuation.floorplan.maps import FloorPlan
from games.evacuation.floorplan.plan import plan_of
from games.evacuation.records import CONTROLS, TICKS_PER_DECISION, TICKS_PER_SECOND
from games.evacuation.rules import Rules
from games.evacuation.skills import VOCABULARY
from games.evacuation.world import EvacuationWorld

PUZZLE_BRAIN = "individual"  # for a puzzle, when no brain is named
PEDPY = Export(
    "PedPy", N_("Everybody's path, as text that PedPy loads."), "games.evacuation.pedpy_export:write"
)


class CrowdLineups(Lineups):
    sizes = (1, 4)
    default = ("nearest",)
    first_opponent = "nearest"
    compared = ("nearest", "least_crowded")

    def entrants(self, names: Sequence[str], map_file: MapFile) -> list[Entrant]:
        """The brains share the map's people equally."""
        plan = plan_of(map_file.body)
        names = (PUZZLE_BRAIN,) if names is self.default and plan.drawing.puzzle else names
        people, most = plan.headcount, self.sizes[1]
        brains = [brain for name in names for brain in split_team(name)]
        if HUMAN in map(str.lower, brains):
            raise InputError(
                "in evacuation a person has no seat, but directs any run in a window: use `play`"
            )
        if len(names) > most:
            raise InputError(
                "evacuation shares its people among at most {most} brains, not {count}",
                most=most,
                count=len(names),
            )
        if len(brains) > people:
            raise InputError(
                "{name} has too few people ({people}) to share among {count} brains",
                name=map_file.name,
                people=people,
                count=len(brains),
            )
        shares = [len(range(number, people, len(names))) for number in range(len(names))]
        return [
            Entrant(name, tuple(islice(cycle(split_team(name)), share)), team=0)
            for name, share in zip(names, shares, strict=True)
        ]

    def role(self, entrant: int) -> str:
        return N_("Crowd") if entrant == 0 else N_("Crowd {number}", number=entrant + 1)

    def facing(self, brain: str, opponent: str) -> tuple[str, ...]:
        return (brain,)


class Evacuation(Game):
    name = "evacuation"
    rules_version = 2

    vocabulary = VOCABULARY
    controls = CONTROLS
    rules_schema = Rules
    map_schema = FloorPlan
    default_map = "office"

    rivals = False
    crowd = True
    ticks_per_second = TICKS_PER_SECOND
    batch_size = 4
    tournament_batch_size = 16

    lineups = CrowdLineups(name)
    presentation = Presentation(
        title=N_("Evacuation"),
        tagline=N_("Learn how a crowd thinks, and get it out with signs, wardens and doors."),
        view="games.evacuation.view:EvacuationView",
        directed=True,
        agent_arrays=("position", "facing", "status"),
        exports={".txt": PEDPY},
        warm_up="games.evacuation.warm_up:warm_up",
    )
    progression = "games.evacuation.progression:EvacuationProgression"
    training = Training(steps_per_second=TICKS_PER_SECOND // TICKS_PER_DECISION, agent_noun="person")

    def create(self, setup: Setup, rounds: range) -> World:
        return EvacuationWorld(setup, rounds)
