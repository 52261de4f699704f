"""The three missions. Each is a list of steps on the same kind of land, and `mission.py` plays any such list."""

from typing import NamedTuple

import numpy as np

from ai.arrays import Array
from ai.messages import N_
from ai.steering.vectors import length
from games.engine.setup import Setup
from games.squad.expedition.land import DONE, Land
from games.squad.rules import EXPEDITION

REACH, TAKE, HOLD, DEFEAT = range(4)  # what a step asks of the player
NOTHING, AMBUSH, SEND_BAND, MOVE_BANDS, WAKE_WARDEN = range(5)  # what finishing it sets off

THICKET_DEPTH = 27.0  # metres nearer to the lair than the trailhead is: only the trail leads there
RING = 14.0  # metres round a place that must be held
BEACON_CACHES = (1, 4, 7)  # each beacon stands by one of the caches on the way to the cabin
BEACONS = ("first_beacon", "second_beacon", "third_beacon")
CAMPS = ("camp", "second_camp", "third_camp")


class Step(NamedTuple):
    """The player may skip to a later step of the same objective."""

    objective: int
    task: int
    site: str
    near: float  # metres
    news: str  # once it is done
    ring: float = 0.0  # the radius of the marker
    sets_off: int = NOTHING
    burdened: bool = False  # the player carries the egg, which is heavy and draws creatures
    title: str = ""  # shown in place of its objective's


class Objective(NamedTuple):
    title: str
    label: str  # one word, for the end screen
    setback: str  # the verdict on a mission that ends here


class Mission(NamedTuple):
    title: str
    about: str
    objectives: tuple[Objective, Objective, Objective, Objective]
    steps: tuple[Step, ...]
    in_forest: bool = False  # it starts near the lair, and not in the valley

    def objective_at(self, site: str) -> int:
        """Returns the first objective that leads to a site, or one that is never reached."""
        return next((step.objective for step in self.steps if step.site == site), DONE + 1)


_CAMP = Step(
    0,
    REACH,
    "camp",
    7,
    N_("The wolves that wrecked the camp are coming!"),
    sets_off=AMBUSH,
    title=N_("Search the camp"),
)
_FIND_TRAIL, _TRAIL_HIDDEN = N_("Find the hidden trail"), N_("The trail stays hidden")
_REACH_CABIN, _LOST, _STOPPED = N_("Reach the cabin"), N_("Lost on the way"), N_("Stopped at the cabin")
_BEACON_DARK = N_("A beacon stays dark")

MISSIONS = {
    EXPEDITION: Mission(
        N_("The artefact"),
        N_("A ten-minute mission through wild land, made from the seed: four objectives, thirty creatures."),
        (
            Objective(_REACH_CABIN, N_("Cabin"), _LOST),
            Objective(N_("Take the artefact"), N_("Artefact"), _STOPPED),
            Objective(_FIND_TRAIL, N_("Trail"), _TRAIL_HIDDEN),
            Objective(N_("Defeat the warden in its lair"), N_("Lair"), N_("The warden stands")),
        ),
        (
            _CAMP,
            Step(
                *(0, REACH, "second_camp", RING),
                N_("The ashes are still warm. Whatever drove them from here is coming back!"),
                sets_off=SEND_BAND,
                title=N_("Find the second camp"),
            ),
            Step(
                *(0, REACH, "third_camp", RING),
                N_("A note says: “The artefact is in the cabin. We are being followed.” So are you!"),
                sets_off=SEND_BAND,
                title=N_("Find the last camp"),
            ),
            Step(0, REACH, "door", 8, N_("The cabin. The artefact must be inside.")),
            Step(
                *(1, TAKE, "artefact", 0),
                N_("The artefact hums, and the land wakes. It pulls towards the forest."),
                sets_off=MOVE_BANDS,
            ),
            Step(2, REACH, "first_clue", 20, N_("The artefact grows warm. The trail is near."), 70),
            Step(
                2, REACH, "second_clue", 10, N_("The artefact blazes. The trail starts here somewhere."), 35
            ),
            Step(
                2, REACH, "trailhead", 7, N_("The hidden trail! Something stirs at its end."), 12, WAKE_WARDEN
            ),
            Step(3, DEFEAT, "lair", 0, N_("The warden falls, and the forest is quiet.")),
        ),
    ),
    "beacons": Mission(
        N_("The beacons"),
        N_("An expedition: guard three beacons while they catch fire, and then reach the cabin."),
        (
            Objective(N_("Light the first beacon"), "1", _BEACON_DARK),
            Objective(N_("Light the second beacon"), "2", _BEACON_DARK),
            Objective(N_("Light the third beacon"), "3", _BEACON_DARK),
            Objective(_REACH_CABIN, N_("Cabin"), _LOST),
        ),
        (
            _CAMP,
            Step(0, HOLD, BEACONS[0], RING, N_("The first beacon burns."), RING),
            Step(1, HOLD, BEACONS[1], RING, N_("Two beacons burn. The last is higher up."), RING),
            Step(2, HOLD, BEACONS[2], RING, N_("All three burn. Now get to the cabin."), RING),
            Step(3, REACH, "door", 8, N_("The valley is lit, and you are safe.")),
        ),
    ),
    "heist": Mission(
        N_("The egg"),
        N_(
            "An expedition: steal the warden's egg, and carry it to the cabin while the whole land hunts you."
        ),
        (
            Objective(_FIND_TRAIL, N_("Trail"), _TRAIL_HIDDEN),
            Objective(N_("Take the egg"), N_("Egg"), N_("The egg stays in its nest")),
            Objective(N_("Carry the egg to the cabin"), N_("Cabin"), N_("Caught with the egg")),
            Objective(N_("Hold the cabin"), N_("Defence"), _STOPPED),
        ),
        (
            _CAMP,
            Step(0, REACH, "first_clue", 20, N_("Huge tracks. The trail is near."), 70),
            Step(
                0, REACH, "second_clue", 10, N_("The tracks are fresh. The trail starts here somewhere."), 35
            ),
            Step(0, REACH, "trailhead", 7, N_("The hidden trail! The warden is away from its nest."), 12),
            Step(1, TAKE, "lair", 0, N_("The warden is back! Fight it, or run."), sets_off=WAKE_WARDEN),
            Step(
                2, REACH, "way_out", 10, N_("Every creature can smell the egg. Keep moving."), burdened=True
            ),
            Step(2, REACH, "door", 8, N_("The egg is inside. Keep them away from it."), burdened=True),
            Step(3, HOLD, "door", RING, N_("They give up, and the egg is yours."), RING),
        ),
        in_forest=True,
    ),
}

STEP = np.dtype(
    [(name, "c16") for name in ("place", "beyond")]  # a player near to `beyond` has passed the place
    + [(name, "f8") for name in ("near", "beyond_near", "ring")]
    + [(name, "i8") for name in ("objective", "task", "sets_off", "burdened")]
)


def mission_of(setup: Setup) -> Mission:
    return MISSIONS.get(setup.map.name, MISSIONS[EXPEDITION])


def route_of(mission: Mission, land: Land) -> Array:
    """Returns the stops of the cleared path along which the mission mostly leads."""
    first, end = (1, 2) if mission.in_forest else (0, 2 if mission.objective_at("lair") < DONE else 1)
    return land.ways[first:end].ravel()


def sites_of(mission: Mission, land: Land) -> dict[str, complex]:
    out, onward = land.ways.tolist()
    start, camp = (onward[-20], onward[-16]) if mission.in_forest else (land.start, out[3])
    caches = (land.supplies[2 * cache] for cache in BEACON_CACHES)
    beacons = [out[int(abs(land.ways[0] - cache).argmin())] for cache in caches]
    first_clue, second_clue = land.clues.tolist()
    return {
        **{"start": start, "camp": camp, "door": land.door, "artefact": land.artefact, "lair": land.lair},
        **{"first_clue": first_clue, "second_clue": second_clue},
        **dict.fromkeys(("trailhead", "way_out"), land.trailhead),
        **{"second_camp": out[len(out) // 3], "third_camp": out[2 * len(out) // 3]},
        **dict(zip(BEACONS, beacons, strict=True)),
    }


def steps_on(mission: Mission, land: Land) -> Array:
    """Packs the steps for the kernels. A last one stands for the end of the mission."""
    sites, steps = sites_of(mission, land), np.zeros(len(mission.steps) + 1, STEP)
    for packed, step in zip(steps, mission.steps, strict=False):
        packed["place"] = sites[step.site]
        for name in ("objective", "task", "near", "ring", "sets_off", "burdened"):
            packed[name] = getattr(step, name)
        if step.site == "trailhead":
            trail = land.lair - land.trailhead
            packed["beyond"], packed["beyond_near"] = land.lair, length(trail) - THICKET_DEPTH
    steps["objective"][-1], steps["place"][-1] = DONE, steps["place"][-2]
    return steps
