"""What the world adds to its soldiers' thoughts: their targets, their paths and their emotions."""

from collections.abc import Mapping, Sequence

from ai.arrays import Array, Json
from ai.messages import N_
from games.squad.agents.emotion import SquadEmotions
from games.squad.records import NOBODY

_TARGET, _NONE, _INHIBITED, _STEERING = N_("target"), N_("none"), N_("inhibited"), N_("steering")
_ON_PATH, _STRAIGHT = N_("follow path"), N_("seek and arrive")
_ASLEEP = {"facts": {N_("asleep"): N_("nobody is near")}}


class RoundThoughts:
    """Describes the soldiers of one round. A soldier keeps the very same dict until something in it changes."""

    def __init__(
        self,
        row: int,
        seats: Sequence[str],
        soldiers: Array,
        intents: Array,
        emotions: Mapping[int, SquadEmotions],
    ) -> None:
        self._row, self._seats, self._emotions = row, seats, emotions
        squad, own = soldiers[row], intents[row]
        self._columns = squad["asleep"], squad["target"], own["node"], own["blocked"], own["start"]
        self._states: list[object] = [None] * len(seats)
        self._felt: dict[int, Json] = {}
        self._thoughts: list[Json] = [{}] * len(seats)

    def gather(self, paths: Mapping[tuple[int, int], list[int]]) -> list[Json]:
        """`paths` has each soldier's latest path, by row and agent."""
        for agent, emotions in self._emotions.items():
            if (felt := emotions.thoughts(self._row)) is not self._felt.get(agent):
                self._felt[agent], self._states[agent] = felt, None
        states = list(zip(*(column.tolist() for column in self._columns), strict=True))
        self._thoughts = thoughts = self._thoughts.copy()
        for agent, state in enumerate(states):
            if state != self._states[agent]:
                asleep, target, node, blocked, _ = self._states[agent] = state
                path = paths[self._row, agent] if blocked else []
                thoughts[agent] = _ASLEEP if asleep else self._describe(agent, target, node, path)
        return thoughts

    def _describe(self, agent: int, target: int, node: int, path: list[int]) -> Json:
        thoughts = dict(self._felt.get(agent, ()))
        facts = {_TARGET: _NONE if target == NOBODY else self._seats[target]}
        if thoughts.get("inhibited"):
            facts[_INHIBITED] = ", ".join(thoughts["inhibited"])
        if node:
            facts[_STEERING], thoughts["path"] = _ON_PATH if path else _STRAIGHT, path or [node]
        thoughts["facts"] = facts
        return thoughts
