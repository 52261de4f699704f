"""A decision in words: what a brain chose, and why."""

from collections.abc import Collection, Mapping, Sequence

from ai.arrays import Json
from ai.brain import REST
from games.engine.debug_frame import DebugFrame
from games.engine.game import Game
from games.engine.language import tr, translate
from games.lab.divergence import Divergence, works_the_controls
from games.lab.match_source import MatchSource
from games.ui.inspector.activity import ACTIVE_STATUSES, option_label, option_taken, state_label
from games.ui.inspector.conditions import holds


def choice(game: Game, reel: MatchSource, parting: Divergence, moment: DebugFrame) -> str:
    """Only what the others did not all choose too."""
    if works_the_controls(moment, parting.agent):
        commands = zip(game.controls, moment.frame.commands[parting.agent].tolist(), strict=False)
        return ", ".join(f"{control} {value}" for control, value in commands if value) or tr("nothing")
    words = [
        skill or tr("no {name}", name=channel) for channel, skill in _disputed(reel, parting, moment).items()
    ]
    return " + ".join(words) or tr("the same skills")


def reason(reel: MatchSource, parting: Divergence, moment: DebugFrame) -> str:
    agent = parting.agent
    thoughts, outline = moment.frame.thoughts[agent], moment.setup.brain_of(agent).outline
    if thoughts.get("fault"):
        return tr("It failed: {fault}", fault=translate(thoughts["fault"].strip().splitlines()[-1]))
    values = dict(zip(reel.senses, moment.frame.senses[agent].tolist(), strict=True))
    felt = ", ".join(emotion["name"] for emotion in thoughts.get("emotions", ()) if emotion["active"])
    sentences = [
        felt and tr("It feels {emotion}", emotion=felt),
        thoughts.get("states") and tr("Its state is {state}", state=state_label(thoughts)),
        thoughts.get("goals") and tr("Its goal is {goal}", goal=thoughts["goals"][-1]),
        *(
            tree_reason(thoughts["nodes"], outline["nodes"], [skill] if skill else reel.channels[channel])
            for channel, skill in _disputed(reel, parting, moment).items()
            if thoughts.get("nodes")
        ),
        thoughts.get("outputs") and _network_reason(thoughts, outline),
        translate(thoughts.get("why", "")),
        thoughts.get("states") and _reason_to_stay(thoughts, outline, values),
    ]
    return " ".join(f"{words.rstrip('.')}." for words in sentences if words) or tr("It gives no reason.")


def tree_reason(statuses: str, nodes: Sequence[Json], skills: Collection[str]) -> str:
    """Why it used one of these skills, or else why it used none."""
    paths: list[list[int]] = []  # for each node, from the root down to it
    for number, node in enumerate(nodes):
        paths.append([*(paths[-1][: node["depth"]] if paths else ()), number])
    active = {number for number, status in enumerate(statuses) if status in ACTIVE_STATUSES}
    tests = [number for number, node in enumerate(nodes) if "condition" in node or node["kind"] == "skill"]
    leaves = [number for number in tests if nodes[number]["label"] in skills]
    used = [leaf for leaf in leaves if leaf in active]
    if not used:
        above = {number for leaf in leaves for number in paths[leaf]}
        bars = [
            n
            for n in tests
            if statuses[n] == "F" and n <= max(leaves, default=-1) and above >= {*paths[n][:-1]}
        ]
        return (
            tr("Its tree failed at “{node}”", node=nodes[bars[-1]]["label"])
            if bars
            else tr("Its tree reached no such skill")
        )
    leaf, skill = used[-1], nodes[used[-1]]["label"]
    # The tests that settled the way to the leaf: those with no successful branch of their own around them.
    met = [n for n in tests if n < leaf and set(paths[leaf]) >= active.intersection(paths[n][:-1])]
    if held := [nodes[n]["condition"] for n in met if "condition" in nodes[n] and active >= {*paths[n]}]:
        return tr("It used {skill} because {conditions}", skill=skill, conditions="; ".join(held))
    if failed := [n for n in met if statuses[n] == "F"]:
        return tr(
            "It fell back on {skill} after “{node}” failed", skill=skill, node=nodes[failed[-1]]["label"]
        )
    return tr("Its tree puts no condition on {skill}", skill=skill)


def _disputed(reel: MatchSource, parting: Divergence, moment: DebugFrame) -> dict[str, str]:
    """The skill that it chose, if any, in each channel on which they disagree."""
    chosen = {}
    for place, (channel, skills) in enumerate(reel.channels.items()):
        if len({int(each.frame.choices[parting.agent, place]) for each in parting.moments.values()}) > 1:
            number = int(moment.frame.choices[parting.agent, place])
            chosen[channel] = "" if number == REST else skills[number - 1]
    return chosen


def _reason_to_stay(thoughts: Json, outline: Json, values: Mapping[str, float]) -> str:
    """A transition that stays in its state can use skills too, though it is no change of state."""
    held = (
        way["when"]
        for state in outline["states"]
        for way in state["transitions"]
        if state["name"] in thoughts["states"] and (way["stay"] or way["to"] == state["name"])
        if holds(way["when"], values)
    )
    return next((tr("It stays there on {condition}", condition=condition) for condition in held), "")


def _network_reason(thoughts: Json, outline: Json) -> str:
    odds = []
    for place, output in enumerate(outline["outputs"]):
        answer, taken = thoughts["outputs"][place], option_taken(thoughts, place)
        odds.append(
            f"{output['name']} {answer}"
            if taken is None
            else f"{option_label(output, taken)} {answer[taken]}%"
        )
    return tr("Its network gave {outputs}", outputs=", ".join(odds))
