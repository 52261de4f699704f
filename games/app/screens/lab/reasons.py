"""A decision in words: what a brain chose, and why."""

from ai.brain import REST
from games.engine.brains.registry import kind_of
from games.engine.debug_frame import DebugFrame
from games.engine.game import Game
from games.engine.language import tr, translate
from games.lab.divergence import Divergence, sets_controls
from games.lab.match_source import MatchSource


def choice(game: Game, source: MatchSource, divergence: Divergence, moment: DebugFrame) -> str:
    """Names what the brain chose, leaving out whatever all the brains chose alike."""
    if sets_controls(moment, divergence.agent):
        commands = zip(game.controls, moment.frame.commands[divergence.agent].tolist(), strict=False)
        return ", ".join(f"{control} {value}" for control, value in commands if value) or tr("nothing")
    disputed = _disputed(source, divergence, moment)
    words = [skill or tr("no {name}", name=channel) for channel, skill in disputed.items()]
    return " + ".join(words) or tr("the same skills")


def reason(source: MatchSource, divergence: Divergence, moment: DebugFrame) -> str:
    agent = divergence.agent
    thoughts, brain = moment.frame.thoughts[agent], moment.setup.brain_of(agent)
    if thoughts.get("fault"):
        return tr("It failed: {fault}", fault=translate(thoughts["fault"]).strip().splitlines()[-1])
    values = dict(zip(source.senses, moment.frame.senses[agent].tolist(), strict=True))
    felt = ", ".join(emotion["name"] for emotion in thoughts.get("emotions", ()) if emotion["active"])
    disputed = _disputed(source, divergence, moment)
    skills = [[skill] if skill else source.channels[channel] for channel, skill in disputed.items()]
    reasons = kind_of(brain).explain(thoughts, brain.outline, values, skills)
    sentences = [felt and tr("It feels {emotion}", emotion=felt), *map(translate, reasons)]
    return " ".join(f"{words.rstrip('.')}." for words in sentences if words) or tr("It gives no reason.")


def _disputed(source: MatchSource, divergence: Divergence, moment: DebugFrame) -> dict[str, str]:
    """Gives the skill that the brain chose, if any, in each channel on which the brains disagree."""
    chosen = {}
    for place, (channel, skills) in enumerate(source.channels.items()):
        numbers = {int(each.frame.choices[divergence.agent, place]) for each in divergence.moments.values()}
        if len(numbers) > 1:
            number = int(moment.frame.choices[divergence.agent, place])
            chosen[channel] = "" if number == REST else skills[number - 1]
    return chosen
