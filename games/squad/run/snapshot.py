"""What a frame of a run shows, besides the fight."""

from ai.arrays import Array
from games.engine.frame import Event
from games.engine.kernels.records import Record
from games.squad.rules import ALLY, FRIENDS, TICK, Rules
from games.squad.run.records import COLUMNS, RIFLE, UPGRADES, WEAPONS
from games.squad.run.waves import RoundRecords, Waves
from games.squad.snapshot import shown

_COPIED = ("wave", "stage", "stage_ticks", "offer", "chosen", "weapon", "joint_ticks", "joint_moves")
SHOWN_RUN = shown(
    {
        "i4": "stage_ticks joint_ticks",
        "i2": "wave stage chosen joint_moves robots_left",
        "i1": "joint_charge",  # per cent
        f"({len(COLUMNS)},)i1": "offer",
        f"({len(FRIENDS)},)i1": "weapon",
        f"({len(UPGRADES)},)i1": "upgrades",
    }
)
SHOWN_ROBOT = shown({"?": "present burnt after_ally", "i2": "arriving_ticks"})  # the friends have one too


def fill(run: Record, robots: Array, records: RoundRecords, waves: Waves, rules: Rules) -> None:
    for name in _COPIED:
        run[name] = records.run[name]
    run["joint_charge"], run["upgrades"] = int(100 * records.run["charge"]), waves.taken
    run["robots_left"] = waves.in_play + len(waves.waiting)
    squad, marks = records.squad, records.marks
    standing = squad["energy"] > 0
    wrecked = (squad["falls"] > 0) & (squad["down_ticks"] * TICK < rules.of_run.wreck_seconds)
    robots["present"] = standing | (squad["fell"] > 0) | (wrecked & (marks["arriving_ticks"] == 0))
    robots["present"][: len(FRIENDS)] = True
    robots["burnt"], robots["arriving_ticks"] = marks["burnt"], marks["arriving_ticks"]
    robots["after_ally"] = standing & (squad["target"] == ALLY)


def events_of(records: RoundRecords) -> list[Event]:
    """Returns the events of the latest tick. A railgun's is at the end of its beam."""
    run, squad, marks = records.run, records.squad, records.marks
    found = [
        ("explosion", agent, squad["position"][agent]) for agent in marks["exploded"].nonzero()[0].tolist()
    ]
    for agent in FRIENDS:
        place, weapon = squad["position"][agent], run["weapon"][agent]
        if marks["switched"][agent]:
            found.append(("switch", agent, place))
        elif squad["fired"][agent] and weapon != RIFLE:
            found.append((WEAPONS[weapon], agent, marks["beam_end"][agent] or place))
    if run["charged_ticks"] == 1:
        found.append(("charged", ALLY, squad["position"][ALLY]))
    if run["joint_started"]:
        found.append(("joint_move", ALLY, squad["position"][ALLY]))
    return [
        Event(kind, agent, round(float(at.real), 2), round(float(at.imag), 2)) for kind, agent, at in found
    ]
