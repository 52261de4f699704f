"""A decision in words: what a brain chose, and why."""

from collections.abc import Mapping, Sequence

from ai.arrays import Json
from ai.brain import REST
from games.engine.game import Game
from games.engine.moment import Moment
from games.lab.partings import Parting, works_the_controls
from games.ui.inspector.activity import ACTIVE_STATUSES, option_label, option_taken, state_label


def choice(game: Game, channels: Mapping[str, Sequence[str]], parting: Parting, reel: int) -> str:
    """Only what the others did not all choose too."""
    agent, moment = parting.agent, parting.moments[reel]
    if works_the_controls(moment, agent):
        commands = zip(game.controls, moment.frame.commands[agent].tolist(), strict=False)
        return ", ".join(f"{control} {value}" for control, value in commands if value) or "nothing"
    words = []
    for place, (channel, skills) in enumerate(channels.items()):
        if len({int(each.frame.choices[agent, place]) for each in parting.moments.values()}) > 1:
            chosen = int(moment.frame.choices[agent, place])
            words.append(f"no {channel}" if chosen == REST else skills[chosen - 1])
    return " + ".join(words) or "the same skills"


def reason(moment: Moment, agent: int) -> str:
    thoughts, outline = moment.frame.thoughts[agent], moment.setup.brain_of(agent).outline
    if thoughts.get("fault"):
        return f"It failed: {thoughts['fault'].strip().splitlines()[-1]}"
    felt = " and ".join(emotion["name"] for emotion in thoughts.get("emotions", ()) if emotion["active"])
    sentences = [
        felt and f"It feels {felt}",
        thoughts.get("states") and f"Its state is {state_label(thoughts)}",
        thoughts.get("goals") and f"Its goal is {thoughts['goals'][-1]}",
        thoughts.get("nodes") and tree_reason(thoughts["nodes"], outline["nodes"]),
        thoughts.get("outputs") and _network_reason(thoughts, outline),
        thoughts.get("why"),
    ]
    return " ".join(f"{words.rstrip('.')}." for words in sentences if words) or "It gives no reason."


def tree_reason(statuses: str, nodes: Sequence[Json]) -> str:
    """The conditions that hold in branches which did not fail. Without any, the last that was tried."""
    held, failed = [], []
    lineage: list[bool] = []  # for each node from the root down, whether it is active
    for node, status in zip(nodes, statuses, strict=True):
        lineage[node["depth"] :] = [status in ACTIVE_STATUSES]
        if "condition" in node and all(lineage):
            held.append(node["condition"])
        elif status == "F" and node["kind"] in ("if", "skill"):
            failed.append(node["label"])
    if held:
        return f"Its tree found {'; '.join(held)}"
    return f"Every earlier branch failed, the last at “{failed[-1]}”" if failed else "It is the first branch"


def _network_reason(thoughts: Json, outline: Json) -> str:
    odds = []
    for place, output in enumerate(outline["outputs"]):
        answer, taken = thoughts["outputs"][place], option_taken(thoughts, place)
        odds.append(
            f"{output['name']} {answer}"
            if taken is None
            else f"{option_label(output, taken)} {answer[taken]}%"
        )
    return f"Its network gave {', '.join(odds)}"
