"""Converts one round's records to a frame's arrays and events.

Each field of the SHOWN layouts becomes an array of the frame. Most timers are given as a share of their full length.
"""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Array
from ai.kernel import lean_kernel
from games.engine.frame import Event, Parts, RecordBuffer
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.squad.agents.emotion import SquadEmotions
from games.squad.records import ENERGY, NOBODY
from games.squad.rules import TICK, TICKS_PER_SECOND

POINT = "(2,)f4"
LONG_AGO = 5  # seconds; a plea is shown as no older than this, so that the array soon stops changing


def shown(fields: dict[str, str]) -> np.dtype[np.void]:
    """Makes a layout from the names of the fields of each type."""
    return np.dtype([(name, kind) for kind, names in fields.items() for name in names.split()], align=True)


SHOWN_SOLDIER = shown(
    {
        "i4": "ammo kills reload_ticks strike_ticks call_ticks cheer_ticks down_ticks",
        POINT: "position velocity facing",
        "f4": "sight windup revival plea_left plea_age",
        "i1": "plea plea_reason plea_about",
        "i2": "energy revivals kits_received pleas_answered",
        "?": "in_cover pinned",
    }
)
SHOWN_BULLET = shown({POINT: "bullet_position bullet_heading", "?": "bullet_flying"})
SHOWN_SUPPLY = shown({"f4": "supply_wait", "?": "supply_stocked"})
SHOWN_COVER = shown({"f4": "cover_wear cover_wait", "?": "cover_standing"})


_KINDS = (
    *("crumble", "energy", "ammo", "ricochet"),
    *("fire", "empty", "strike", "call", "cheer", "hit", "down", "kill", "revive", "respawn"),
)
_CRUMBLE, _ENERGY, _AMMO, _RICOCHET, _HIT = map(
    _KINDS.index, ("crumble", "energy", "ammo", "ricochet", "hit")
)
_FLAGGED = (
    np.array(  # the kind of event for each of a soldier's `_flags`, if it is a friend and if it is an enemy
        [[_KINDS.index(kind)] * 2 for kind in ("fire", "empty", "strike", "call", "cheer", "hit")]
        + [[_KINDS.index(kind) for kind in kinds] for kinds in (("down", "kill"), ("revive", "respawn"))]
    )
)
_EVENT = np.dtype([("kind", "i8"), ("agent", "i8"), ("place", "c16"), ("value", "f8")])


class Snapshots:
    """Makes the arrays and events of a frame from a batch's records."""

    def __init__(self, things: Sequence[Array], rule_array: Array, more_parts: Parts) -> None:
        """`things` are the soldiers, bullets, supplies and covers. The caller fills any `more_parts`."""
        layouts = {
            "soldiers": SHOWN_SOLDIER,
            "bullets": SHOWN_BULLET,
            "supplies": SHOWN_SUPPLY,
            "covers": SHOWN_COVER,
        }
        parts = {
            name: (kind, each.shape[1:]) for (name, kind), each in zip(layouts.items(), things, strict=True)
        }
        self.buffer = RecordBuffer({**parts, **more_parts})
        self._events = np.zeros(len(_KINDS) * sum(each[0].size for each in things), _EVENT)
        self._arguments = (*(self.buffer.parts[name] for name in parts), self._events, *things, rule_array)

    def fill(self, row: int) -> list[Event]:
        """Fills the buffer, and returns the events of the latest tick."""
        count = _fill(row, *self._arguments)
        return [_event(_KINDS[kind], *rest) for kind, *rest in self._events[:count].tolist()] if count else []


def emotion_events(agent: int, soldiers: Array, emotions: SquadEmotions, row: int) -> list[Event]:
    """Returns events for the emotion that a soldier has just entered, and for what it says."""
    outlets = (("feel", emotions.changed), ("say", emotions.said))
    found = [(kind, texts[row]) for kind, texts in outlets if row in texts]
    return [_event(kind, agent, soldiers["position"].item(row, agent), text=text) for kind, text in found]


def _event(kind: str, agent: int, place: complex, value: float = 0.0, text: str = "") -> Event:
    return Event(kind, agent, round(place.real, 2), round(place.imag, 2), round(value, 1), text)


@lean_kernel
def _fill(
    row: int,
    shown_soldiers: Array,
    shown_bullets: Array,
    shown_supplies: Array,
    shown_covers: Array,
    events: Array,
    soldiers: Array,
    bullets: Array,
    supplies: Array,
    covers: Array,
    rule_array: Array,
) -> int:
    """Fills in the records to show and the first `events`, and returns the number of those."""
    rules, count = rule_array[0], 0
    for index in range(covers.shape[1]):
        cover, out = covers[row, index], shown_covers[index]
        out.cover_wear = _coarse(cover.used_ticks * TICK / rules.cover_lasts, 64.0)
        out.cover_wait = _coarse(cover.wait_ticks * TICK / rules.cover_respawn, 64.0)
        out.cover_standing = cover.wait_ticks == 0
        if cover.broke:
            count = _add(events, count, _CRUMBLE, NOBODY, cover.position, 0.0)
    for index in range(supplies.shape[1]):
        supply, out = supplies[row, index], shown_supplies[index]
        out.supply_wait = _coarse(supply.wait_ticks * TICK / rules.supply_respawn, 64.0)
        out.supply_stocked = supply.wait_ticks == 0
        if supply.taken_by != NOBODY:
            kind = _ENERGY if supply.kind == ENERGY else _AMMO
            count = _add(events, count, kind, supply.taken_by, supply.position, 0.0)
    for agent in range(soldiers.shape[1]):
        _show_soldier(shown_soldiers[agent], soldiers[row, agent], rules)
        for index in range(bullets.shape[2]):
            bullet, out = bullets[row, agent, index], shown_bullets[agent, index]
            show_point(out.bullet_position, bullet.position, 16.0)
            show_point(out.bullet_heading, bullet.heading, 64.0)
            out.bullet_flying = bullet.flying != 0
            if bullet.stopped:
                angle = maths.direction(bullet.heading.real, bullet.heading.imag)
                count = _add(events, count, _RICOCHET, agent, bullet.position, angle)
    for flag in range(len(_FLAGGED)):
        for agent in range(soldiers.shape[1]):
            soldier = soldiers[row, agent]
            if _flags(soldier)[flag]:
                kind = _FLAGGED[flag, soldier.team]
                count = _add(events, count, kind, agent, soldier.position, soldier.hurt * (kind == _HIT))
    return count


@lean_kernel
def _show_soldier(out: Record, soldier: Record, rules: Record) -> None:
    out.ammo, out.kills, out.in_cover = soldier.ammo, soldier.kills, soldier.cover != NOBODY
    out.reload_ticks, out.strike_ticks = soldier.reload_ticks, soldier.strike_ticks
    out.call_ticks, out.cheer_ticks, out.down_ticks = (
        soldier.call_ticks,
        soldier.cheer_ticks,
        soldier.down_ticks,
    )
    show_point(out.position, soldier.position, 64.0)
    show_point(out.velocity, soldier.velocity, 4.0)
    show_point(out.facing, soldier.facing, 64.0)
    percent = 100 * soldier.energy / soldier.full_energy
    out.energy = max(round(percent), int(percent > 0))  # 0 only when down
    out.sight = _coarse(soldier.sight * soldier.sight_factor, 64.0)
    out.windup = _coarse(soldier.windup_ticks * TICK / max(soldier.windup, TICK), 64.0)
    out.revival = _coarse(soldier.revive_ticks * TICK / rules.revive_seconds, 64.0)
    out.plea, out.plea_reason, out.plea_about = soldier.plea, soldier.plea_reason, soldier.plea_about
    out.plea_left, out.pinned = _coarse(soldier.plea_ticks * TICK, 16.0), soldier.pinned != 0
    out.revivals, out.kits_received = soldier.revivals, soldier.kits_received
    out.pleas_answered = soldier.pleas_answered
    out.plea_age = min(soldier.plea_age // TICKS_PER_SECOND, LONG_AGO)


@lean_kernel
def _flags(soldier: Record) -> tuple[int, ...]:
    """Says which of the things in _FLAGGED have happened to it in the latest tick."""
    deeds = soldier.fired, soldier.clicked, soldier.struck, soldier.called, soldier.cheered
    return (*deeds, int(soldier.hurt != 0), soldier.fell, soldier.rose)


@lean_kernel
def _add(events: Array, count: int, kind: int, agent: int, place: complex, value: float) -> int:
    event = events[count]
    event.kind, event.agent, event.place, event.value = kind, agent, place, value
    return count + 1


@lean_kernel
def show_point(point: Array, vector: complex, steps: float) -> None:
    point[0], point[1] = _coarse(vector.real, steps), _coarse(vector.imag, steps)


@lean_kernel
def _coarse(value: float, steps: float) -> float:
    """Rounds one number as `frame.coarse` rounds an array."""
    return float(np.rint(value * steps) * (1 / steps) + 0.0)  # `steps` is a power of 2, so that is exact
