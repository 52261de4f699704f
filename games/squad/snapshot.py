"""Converts one round's records to a frame's arrays and events."""

import numpy as np

from ai.arrays import Array
from games.engine.frame import Event, coarse
from games.engine.kernels import maths
from games.engine.kernels.records import Record
from games.squad.agents.emotion import SquadEmotions
from games.squad.records import ENERGY, NOBODY
from games.squad.rules import TICK, Rules

_FLAGS = {"fired": "fire", "clicked": "empty", "struck": "strike", "called": "call", "cheered": "cheer"}


def arrays(soldiers: Array, bullets: Array, supplies: Array, covers: Array, rules: Rules) -> dict[str, Array]:
    """Each timer is given as a share of its full length, from 0 to 1."""
    percent = 100 * soldiers["energy"] / soldiers["full_energy"]
    counts = ("ammo", "kills", "reload_ticks", "strike_ticks", "call_ticks", "cheer_ticks", "down_ticks")
    return {name: soldiers[name].astype(np.int32) for name in counts} | {
        "position": coarse(_points(soldiers["position"]), 64),
        "velocity": coarse(_points(soldiers["velocity"]), 4),
        "facing": coarse(_points(soldiers["facing"])),
        "energy": np.maximum(percent.round(), percent > 0).astype(np.int16),  # 0 only when down
        "sight": coarse(soldiers["sight"] * soldiers["sight_factor"]),
        "in_cover": soldiers["cover"] != NOBODY,
        "windup": coarse(soldiers["windup_ticks"] * TICK / np.maximum(soldiers["windup"], TICK)),
        "revival": coarse(soldiers["revive_ticks"] * TICK / rules.revive_seconds),
        "bullet_flying": bullets["flying"].astype(bool),
        "bullet_position": coarse(_points(bullets["position"]), 16),
        "bullet_heading": coarse(_points(bullets["heading"])),
        "supply_wait": coarse(supplies["wait_ticks"] * TICK / rules.supply_respawn),
        "supply_stocked": supplies["wait_ticks"] == 0,
        "cover_wear": coarse(covers["used_ticks"] * TICK / rules.cover_lasts),
        "cover_wait": coarse(covers["wait_ticks"] * TICK / rules.cover_respawn),
        "cover_standing": covers["wait_ticks"] == 0,
    }


def events(soldiers: Array, bullets: Array, supplies: Array, covers: Array) -> list[Event]:
    found = [_event("crumble", NOBODY, covers[index]) for index in _where(covers["broke"])]
    for index in _where(supplies["taken_by"] != NOBODY):
        supply = supplies[index]
        found.append(_event("energy" if supply["kind"] == ENERGY else "ammo", supply["taken_by"], supply))
    for agent, index in zip(*bullets["stopped"].nonzero(), strict=True):
        bullet = bullets[agent, index]
        angle = maths.direction(bullet["heading"].real, bullet["heading"].imag)
        found.append(_event("ricochet", agent, bullet, angle))
    for flag, kind in _FLAGS.items():
        found += [_event(kind, agent, soldiers[agent]) for agent in _where(soldiers[flag])]
    for agent in _where(soldiers["hurt"]):
        found.append(_event("hit", agent, soldiers[agent], soldiers["hurt"][agent]))
    for flag, kinds in (("fell", ("down", "kill")), ("rose", ("revive", "respawn"))):
        for agent in _where(soldiers[flag]):
            found.append(_event(kinds[soldiers["team"][agent]], agent, soldiers[agent]))
    return found


def emotion_events(agent: int, soldier: Record, emotions: SquadEmotions, row: int) -> list[Event]:
    """Returns events for the emotion that a soldier has just entered, and for what it says."""
    outlets = (("feel", emotions.changed), ("say", emotions.said))
    return [_event(kind, agent, soldier, text=texts[row]) for kind, texts in outlets if row in texts]


def _event(kind: str, agent: int, thing: Record, value: float = 0.0, text: str = "") -> Event:
    place = complex(thing["position"])
    return Event(kind, int(agent), round(place.real, 2), round(place.imag, 2), round(float(value), 1), text)


def _where(flags: Array) -> list[int]:
    places: list[int] = flags.nonzero()[0].tolist()
    return places


def _points(vectors: Array) -> Array:
    return vectors[..., None].view(float)
