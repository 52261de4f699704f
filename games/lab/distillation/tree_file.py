"""Writes a distilled tree as a file that a person can read and edit."""

from pathlib import Path
from typing import Any

import yaml

from ai.arrays import Json
from ai.schema import parse
from games.engine.brains.loading import read_brain
from games.engine.game import Game
from games.engine.setup import BrainFile


class _Dumper(yaml.SafeDumper):
    def represent_list(self, data: Any) -> yaml.SequenceNode:
        """A list of plain values takes one line, and so does a condition with its skill."""
        is_rule = (
            len(data) == 2 and isinstance(data[0], dict) and "if" in data[0] and isinstance(data[1], str)
        )
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=is_rule or None)

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


_Dumper.add_representer(list, _Dumper.represent_list)


def tree_brain(game: Game, teacher: BrainFile, body: Json) -> BrainFile:
    """The tree keeps its teacher's traits, such as an ally's emotions."""
    traits = parse(game.traits_schema, teacher.traits).model_dump(mode="json", exclude_defaults=True)
    whole: Json = {"kind": "bt", "game": game.name, "about": f"A tree that imitates {teacher.name}."}
    whole |= ({"traits": traits} if traits else {}) | body
    text = yaml.dump(
        whole, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200
    )
    return read_brain(game, text.encode(), Path("distilled.yaml"))
