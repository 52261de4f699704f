import pkgutil
import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[1] / "docs/limits.md").read_text(encoding="utf-8")
ROWS = {
    "A YAML, XML or Python file": "games.engine.files.formats:MAX_TEXT_BYTES",
    "YAML or XML": "ai.yaml_reader:MAX_DEPTH,MAX_VALUES",
    "Python": "games.engine.python.script:MAX_WORDS",
    "A condition": "ai.conditions:MAX_LENGTH",
    "A machine": "ai.fsm.definition:MAX_STATES,MAX_TRANSITIONS,MAX_CREDITS",
    "A tree": "ai.bt.builder:MAX_NODES,MAX_DEPTH",
    "A goal hierarchy": "ai.goals.definition:MAX_GOALS,MAX_EXPANDED",
    "A personality": "ai.emotion.definition:MAX_ENTRIES",
    "Personas": "games.hexwar.adaptation.settings:MAX_PERSONAS",
    "A network": "ai.neural.spec:MAX_LAYERS,MAX_WIDTH,MAX_OUTPUTS,MAX_WEIGHTS",
    "A population": "ai.evolution.population:MAX_GENES",
    "A Q-table": "ai.tabular.spec:MAX_INPUTS,MAX_THRESHOLDS,MAX_ENTRIES",
    "A checkpoint": "games.lab.training.checkpoint:MAX_BYTES",
    "A replay's record": "games.engine.replay.records:ALLOWANCE,MAX_RECORD_BYTES,MAX_JSON_VALUES",
    "A tanks or flags map": "games.tanks.maps:MAX_COLUMNS,MAX_ROWS",
    "A hexwar map": "games.hexwar.rules:MAX_HEXES",
    "A squad map": "games.squad.maps:MAX_COLUMNS,MAX_ROWS,MAX_PLACES",
    "An evacuation map": "games.evacuation.floorplan.map_schema:MAX_PEOPLE,MAX_EXITS,MAX_SHAPES,MAX_CORNERS",
    "A match": "games.app.commands.match:MAX_ROUNDS",
    "A tournament": "games.lab.tournament.entrants:MAX_ENTRANTS",
    "A Python brain's own files, in a tournament or an exercise": "games.engine.brains.bundling:MAX_FILES,MAX_BYTES",
    "A folder of submissions": "games.lab.submissions.files:MAX_FILES,MAX_LEVELS",
    "A zip": "games.lab.archives:MAX_FILES,ALLOWANCE,MAX_RATIO,MAX_BYTES",
}


@pytest.mark.parametrize("what", ROWS)
def test_the_documented_limits_are_those_in_force(what):
    [row] = re.findall(rf"^\| {what} \|(.*)", PAGE, re.MULTILINE)
    said = [int(n.replace(",", "")) * (2**20 if mb else 1) for n, mb in re.findall(r"(\d[\d,]*)( MB)?", row)]
    module, _, names = ROWS[what].partition(":")
    assert {pkgutil.resolve_name(f"{module}:{name}") for name in names.split(",")} <= set(said)
