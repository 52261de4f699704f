"""`study emotion` pairs each simulated player with each ally, and measures how treatment changes the ally."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from ai.arrays import Floats
from ai.messages import N_
from games.engine.files.folders import builtin
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, wilson
from games.engine.setup import Request
from games.lab import plots
from games.lab.intervals import Estimate, mean_of
from games.lab.report import Report, Section
from games.squad.game import Squad
from games.squad.records import FRIEND_TEAM
from games.squad.rules import ALLY
from games.studies.context import StudyContext

GAME = Squad()
SEED = 7  # the personalities were tuned on another
PLAYERS = ("loyal", "selfish", "idle", "traitor")
ALLIES = ("emotional", "forgiving", "resentful", "pessimistic", "timid", "stoic", "fsm", "bt")

ANSWERED, DISTANCE, SURVIVED = "calls answered", "distance, m", "survived"
SCORE, KILLS = "score", "ally's kills"
ESTRANGED = "time estranged"  # with any emotion active that inhibits Protect team
AMOUNTS = (DISTANCE, SCORE, KILLS)  # every other measure is a share
CONDUCT = {  # the name of each one's files, and what it means
    ANSWERED: (
        "calls",
        "A call counts if the ally is on its feet and the player is down or far off. It is answered if the ally "
        "comes near in time, or revives the player. Rounds without such a call are left out.",
    ),
    DISTANCE: ("distance", "Between the two, on average over a round."),
    SURVIVED: ("survival", "The rounds in which one of the two was still standing at the time limit."),
    SCORE: ("score", "The enemies that the two of them downed."),
}

Pair: TypeAlias = tuple[str, str]  # a player and an ally


class Rounds(NamedTuple):
    """Each array has a number for each round, or NaN where the round could not show it."""

    emotions: dict[str, Floats]
    conduct: dict[str, Floats]

    def measure(self, name: str) -> Floats:
        """An emotion that the ally lacks takes none of its time."""
        return (self.emotions | self.conduct).get(name, np.zeros_like(self.conduct[SCORE]))


class Question(NamedTuple):
    words: str
    measure: str
    first: Pair
    second: Pair


def _treatment(words: str, measure: str, first: str, second: str, ally: str = "emotional") -> Question:
    return Question(words, measure, (first, ally), (second, ally))


def _personality(words: str, measure: str, ally: str, player: str) -> Question:
    return Question(words, measure, (player, ally), (player, "emotional"))


QUESTIONS = (
    _treatment("Does helping pay?", SCORE, "loyal", "selfish"),
    _treatment("And with no feelings?", SCORE, "loyal", "selfish", "stoic"),
    _treatment("Does betrayal cost?", SCORE, "traitor", "loyal"),
    _treatment("Is a traitor refused?", ANSWERED, "traitor", "loyal"),
    _treatment("And with no feelings?", ANSWERED, "traitor", "loyal", "stoic"),
    _treatment("Is a traitor shunned?", DISTANCE, "traitor", "loyal"),
    _personality("Does forgiving forgive?", ESTRANGED, "forgiving", "selfish"),
    _personality("Even a traitor?", ANSWERED, "forgiving", "traitor"),
    _personality("Does resentful resent?", ESTRANGED, "resentful", "selfish"),
    _personality("And refuse help?", ANSWERED, "resentful", "selfish"),
    _personality("Is pessimistic less glad?", "contento", "pessimistic", "loyal"),
    _personality("Is timid afraid?", "fear", "timid", "loyal"),
    _personality("And does it fight less?", KILLS, "timid", "loyal"),
)


@dataclass(frozen=True)
class Effort:
    rounds: int
    players: tuple[str, ...] = PLAYERS
    allies: tuple[str, ...] = ALLIES


FULL = Effort(50)
QUICK = Effort(5, ("loyal", "selfish", "traitor"), ALLIES[:6])


def run(context: StudyContext, effort: Effort) -> Report:
    pairs = [(player, ally) for ally, player in itertools.product(effort.allies, effort.players)]
    played = context.each(N_("Playing"), [partial(play, pair, effort.rounds, SEED) for pair in pairs])
    table = dict(zip(pairs, played, strict=True))
    text = (
        f"Each simulated player fights beside each ally in the same {effort.rounds} rounds of squad, each of "
        "which has random numbers of its own. Low and high are the ends of a 95% interval."
    )
    command = "mindfield study emotion" + " --quick" * (effort == QUICK)
    sections = [_differences(table), _feelings(table), *(_conduct(table, measure) for measure in CONDUCT)]
    return Report("Emotion", text, command, sections)


def play(pair: Pair, rounds: int, seed: int) -> Rounds:
    setup = build_setup(GAME, Request(tuple(map(builtin, pair)), seed=seed))
    outcomes = [result.outcome for result in play_rounds(GAME, setup, rounds)]

    def stat(name: str) -> Floats:
        return np.array([outcome.agent_stats[ALLY][name] for outcome in outcomes], float)

    definitions = (setup.brain_of(ALLY).traits["temperament"] or {}).get("emotions", {})
    emotions = {name: stat(f"{name}_share") for name in definitions}
    estranging = [name for name, emotion in definitions.items() if "protect_team" in emotion["inhibits"]]
    conduct = {
        ANSWERED: stat("help_answered_share"),
        DISTANCE: stat("partner_distance"),
        SURVIVED: np.array([outcome.winner == FRIEND_TEAM for outcome in outcomes], float),
        SCORE: np.array([outcome.scores[ALLY] for outcome in outcomes], float),
        KILLS: stat("kills"),
        ESTRANGED: sum((emotions[name] for name in estranging), np.zeros(rounds)),
    }
    return Rounds(emotions, conduct)


def estimate(measure: str, values: Floats) -> Estimate:
    if measure == SURVIVED:
        return Estimate(float(values.mean()), *wilson(int(values.sum()), len(values)))
    return mean_of(values, 0, np.inf if measure in AMOUNTS else 1)


def _feelings(table: dict[Pair, Rounds]) -> Section:
    rows, panels = list[Sequence[object]](), dict[str, dict[str, dict[str, float]]]()
    for (player, ally), rounds in table.items():
        for name, shares in rounds.emotions.items():
            rows.append([ally, player, name, *estimate(name, shares)])
            panels.setdefault(ally, {}).setdefault(player, {})[name] = float(shares.mean())
    text = "The share of a round in which each emotion was the active one. The allies left out have none."
    columns = {"ally": "", "player": "", "emotion": "", "time": ".1%", "low": ".1%", "high": ".1%"}
    plot = plots.stacks(panels, "of the time")
    return Section("feelings", "Time in each emotion", text, columns, rows, plot)


def _conduct(table: dict[Pair, Rounds], measure: str) -> Section:
    rows, groups = list[Sequence[object]](), dict[str, dict[str, Estimate]]()
    for (player, ally), rounds in table.items():
        groups.setdefault(player, {})[ally] = each = estimate(measure, rounds.conduct[measure])
        rows.append([ally, player, *each])
    name, text = CONDUCT[measure]
    is_share = measure not in AMOUNTS
    number_format = ".0%" if is_share else ".1f"
    columns = {"ally": "", "player": ""} | dict.fromkeys((measure, "low", "high"), number_format)
    return Section(name, measure.capitalize(), text, columns, rows, plots.ranges(groups, measure, is_share))


def _differences(table: dict[Pair, Rounds]) -> Section:
    rows: list[Sequence[object]] = []
    for words, measure, first, second in QUESTIONS:
        if first in table and second in table:
            in_points = measure not in AMOUNTS
            scale = 100 if in_points else 1
            gaps = (table[first].measure(measure) - table[second].measure(measure)) * scale
            compared = " less ".join("+".join(pair) for pair in (first, second))
            widest = 100 if in_points else np.inf
            rows.append([words, compared, measure + ", points" * in_points, *mean_of(gaps, -widest, widest)])
    text = "Differences are taken round by round. One whose interval includes 0 may be chance."
    columns = dict.fromkeys(("question", "compared", "measure"), "")
    columns |= dict.fromkeys(("difference", "low", "high"), "+.1f")
    return Section("differences", "Does it make a difference?", text, columns, rows)
