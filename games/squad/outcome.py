"""How a fight ended, and its statistics."""

from collections.abc import Mapping

import numpy as np

from ai.arrays import Array
from games.engine.kernels.records import Record
from games.engine.world import Outcome
from games.squad.agents.emotion import NAMED_EMOTIONS
from games.squad.records import ENEMY_TEAM, FRIEND_TEAM
from games.squad.rules import FRIENDS, TICK


def outcome_of(state: Record, squad: Array, shares: Mapping[int, Mapping[str, float]]) -> Outcome:
    """Each side scores its kills. `shares` gives, for each agent, the share of the time that it felt each emotion."""
    kills = np.bincount(squad["team"], squad["kills"]).tolist()
    stats: list[dict[str, float | None]] = [
        {"kills": int(soldier["kills"]), "falls": int(soldier["falls"])} for soldier in squad
    ]
    for friend in FRIENDS:
        soldier = squad[friend]
        partner = squad[soldier["partner"]]
        felt = {**dict.fromkeys(NAMED_EMOTIONS, 0.0), **shares.get(friend, {})}
        pleas = int(partner["pleas_answered"] + partner["pleas_ignored"])
        stats[friend] |= {f"{name}_share": share for name, share in felt.items()}
        stats[friend]["help_answered_share"] = int(partner["pleas_answered"]) / pleas if pleas else None
        stats[friend]["partner_distance"] = float(soldier["partner_gap"] / max(state["tick"], 1))
    return Outcome(
        winner=FRIEND_TEAM if state["survived"] else ENEMY_TEAM,
        scores=[kills[team] for team in squad["team"]],
        agent_stats=stats,
        stats={"seconds": float(state["tick"] * TICK), "score": kills[FRIEND_TEAM]},
        timed_out=bool(state["survived"] and state["tick"] == state["last_tick"]),
    )
