"""How a game appears in the window and in exports. Nothing here changes a result."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ai.arrays import Json


class Export(NamedTuple):
    """A format of a game's own, in which its replays can be saved."""

    name: str
    about: str
    write: str  # "module:attribute" of a function like `games.lab.replay_table.write_csv`


class MapMenu(NamedTuple):
    """A further button on a game's card in the launcher, which offers a few of its maps."""

    label: str
    note: str
    maps: Mapping[str, str]  # each map's name, by the label of its button
    mode: str | None = None  # another game, with no card of its own, to which these maps belong


@dataclass(frozen=True)
class Presentation:
    """Code is named as "module:attribute", so that a match without a window never imports it."""

    title: str
    tagline: str
    view: str  # its View
    # A function of the setup. It compiles the kernels that the window needs later, so that no frame waits.
    warm_up: str | None = None
    map_menu: MapMenu | None = None
    directed: bool = False  # the person at the window has no seat, and gives commands to the world instead
    first_to_rule: str | None = None  # the rule that says how many rounds win a match, if it is more than one
    agent_arrays: tuple[str, ...] = ()  # a frame's arrays that have a number or a point for each agent
    exports: Mapping[str, Export] = field(default_factory=dict)  # by the ending of the file's name

    def first_to(self, rules: Json) -> int:
        """Says how many rounds a team must win to end a match in the window."""
        return int(rules[self.first_to_rule]) if self.first_to_rule else 1

    def is_over(self, rules: Json, wins: Sequence[int], rounds: int) -> bool:
        """Whether a match in the window ends after these rounds. `wins` has a number for each team."""
        goal = self.first_to(rules)
        # Enough rounds for every team to come close; without a cap, endless draws would never end it.
        enough = 1 if goal == 1 else (len(wins) + 1) * goal
        return max(wins) >= goal or rounds >= enough
