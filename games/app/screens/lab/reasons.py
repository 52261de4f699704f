"""A decision in words: what a brain chose, and why."""

from ai.brain import REST
from games.engine.brains.registry import kind_of
from games.engine.debug_frame import DebugFrame
from games.engine.game import Game
from games.engine.language import tr, translate
from games.lab.divergence import Divergence, works_the_controls
from games.lab.match_source import MatchSource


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
    thoughts, brain = moment.frame.thoughts[agent], moment.setup.brain_of(agent)
    if thoughts.get("fault"):
        return tr("It failed: {fault}", fault=translate(thoughts["fault"].strip().splitlines()[-1]))
    values = dict(zip(reel.senses, moment.frame.senses[agent].tolist(), strict=True))
    felt = ", ".join(emotion["name"] for emotion in thoughts.get("emotions", ()) if emotion["active"])
    skills = [
        [skill] if skill else reel.channels[channel]
        for channel, skill in _disputed(reel, parting, moment).items()
    ]
    reasons = kind_of(brain).explain(thoughts, brain.outline, values, skills)
    sentences = [felt and tr("It feels {emotion}", emotion=felt), *map(translate, reasons)]
    return " ".join(f"{words.rstrip('.')}." for words in sentences if words) or tr("It gives no reason.")


def _disputed(reel: MatchSource, parting: Divergence, moment: DebugFrame) -> dict[str, str]:
    """The skill that it chose, if any, in each channel on which they disagree."""
    chosen = {}
    for place, (channel, skills) in enumerate(reel.channels.items()):
        if len({int(each.frame.choices[parting.agent, place]) for each in parting.moments.values()}) > 1:
            number = int(moment.frame.choices[parting.agent, place])
            chosen[channel] = "" if number == REST else skills[number - 1]
    return chosen
