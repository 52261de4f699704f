"""`kind: qtable`: a table of values that Q-learning or SARSA has trained, or the YAML spec of one."""

import itertools
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np

from ai.arrays import Json
from ai.messages import N_, joined
from ai.neural import Spec
from ai.tabular import QTable, TableSpec
from games.engine.brains import networks
from games.engine.brains.kind import Exported, counted
from games.engine.brains.kinds.neural import TrainedKind
from games.engine.files import formats
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.setup import BrainFile

Bins: TypeAlias = list[int]  # one for each input


class TableKind(TrainedKind):
    name, title, schema = networks.QTABLE, N_("Q-table"), TableSpec

    def sets_controls(self, brain: BrainFile) -> bool:
        return False

    def uses_skills(self, brain: BrainFile) -> bool:
        return True

    def imitation_spec(self, game: Game, brain: BrainFile) -> Spec:
        own = QTable.from_bytes(brain.source).spec
        return Spec(inputs=tuple(own.inputs), outputs=(own.output,)).completed(game.vocabulary)

    def size(self, brain: BrainFile) -> str:
        states, actions = QTable.from_bytes(brain.source).spec.size
        return f"{counted(states, 'state')}, {counted(actions, 'action')}"

    def activity(self, thoughts: Json, outline: Json, output: int) -> str:
        return str(outline["actions"][thoughts["action"]]) if "action" in thoughts else ""

    def explain(
        self, thoughts: Json, outline: Json, senses: Mapping[str, float], skills: Sequence[Collection[str]]
    ) -> list[str]:
        if "action" not in thoughts:
            return []
        values, taken = thoughts["values"], thoughts["action"]
        places = zip(outline["inputs"], bin_names(outline), bins_of(outline, thoughts["state"]), strict=True)
        state = joined(", ", [joined(" ", [name, names[place]]) for name, names, place in places])
        if values.count(values[taken]) > 1:
            reason = N_("With {state}, several actions have the highest value, and it drew {action}")
        else:
            reason = N_("With {state}, {action} has the highest value, {value:.3g}")
        return [reason.format(state=state, action=outline["actions"][taken], value=values[taken])]

    def export(self, game: Game, brain: BrainFile, path: Path) -> Exported | None:
        if formats.claimed_by(path) is not Format.YAML:
            return None
        is_trained = not brain.name.endswith(networks.UNTRAINED)
        warning = f"{path} gets the table's spec, and none of its values" if is_trained else ""
        return Exported(networks.spec_yaml(game, QTable.from_bytes(brain.source).spec, brain.about), warning)


def bins_of(outline: Json, state: int) -> Bins:
    counts = [len(thresholds) + 1 for thresholds in outline["thresholds"]]
    return [int(place) for place in np.unravel_index(state, counts)]


def bin_names(outline: Json) -> list[list[str]]:
    """Names the bins of each input, as in `< 8`, `8–20` and `20+`."""
    names = []
    for thresholds, is_yes_or_no in zip(outline["thresholds"], outline["yes_or_no"], strict=True):
        dash = " … " if thresholds[0] < 0 else "–"
        between = [f"{low:g}{dash}{high:g}" for low, high in itertools.pairwise(thresholds)]
        ranges = [f"< {thresholds[0]:g}", *between, f"{thresholds[-1]:g}+"]
        names.append([N_("no"), N_("yes")] if is_yes_or_no else ranges)
    return names
