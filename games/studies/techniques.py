"""`study techniques` puts every technique side by side, in every game that can take it."""

import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ai.arrays import Floats
from ai.messages import N_
from games.engine.brains.registry import kind_of
from games.engine.setup import BrainFile
from games.engine.system import extras
from games.lab import plots
from games.lab.intervals import Estimate
from games.lab.report import Report, Section
from games.lab.tournament.sections import lines_in
from games.lab.tuning.figures import estimate
from games.studies.context import StudyContext
from games.studies.technique_trials import DISTILLED, METHODS, PPO, Contest, Entry, decision_cost, make, play

WRITTEN = ("random", "fsm", "bt", "goals", "utility", "goap", "python")
SEARCHES = ("beam", "mcts", "alphabeta")  # only where a game ships them
LEARNT = (*METHODS, PPO, DISTILLED)

_USUAL = {"random": "random", "fsm": "fsm", "bt": "bt", "utility": "utility", "goap": "goap", PPO: "neural"}
CONTESTS = (
    Contest(
        "games.tanks.game:Tanks",
        rival="bt",
        home="depot",
        away=("maze", "ruins"),
        shipped=_USUAL | {"python": "python"},
        rounds=600,
        steps={"qtable": 4_000_000, "evolved": 5_000_000, DISTILLED: 12_000},
        remark="The shipped network also met other maps, and its decisions are only those of its last run.",
    ),
    Contest(
        "games.hexwar.game:Hexwar",
        rival="balanced",
        home="medium",
        away=("large",),
        shipped=_USUAL | {"python": "lookahead", "beam": "search", "mcts": "mcts", "alphabeta": "alphabeta"},
        rounds=200,
        steps={"qtable": 100_000, "evolved": 200_000, DISTILLED: 2000},
        slow={"python": 16, "beam": 40, "mcts": 24, "alphabeta": 40},
    ),
    Contest(
        "games.squad.game:Squad",
        rival="gang",
        home="courtyard",
        away=("foundry",),
        shipped=_USUAL | {"goals": "stoic"},
        rounds=16,
        steps={"qtable": 30_000, "evolved": 30_000, DISTILLED: 10},
    ),
    Contest(
        "games.evacuation.game:Evacuation",
        rival=None,
        home="puzzles/long_way",
        away=("office",),
        shipped=_USUAL | {"fsm": "least_crowded", "bt": "formation"},
        rounds=8,
        steps={"qtable": 300_000, "evolved": 500_000, DISTILLED: 4},
        remark="The written brains were made for the office, so that is their real home.",
    ),
)


@dataclass(frozen=True)
class Effort:
    contests: tuple[Contest, ...]
    timed: int  # calls of each brain


def _reduced(contest: Contest) -> Contest:
    slow = dict.fromkeys(contest.slow or {}, 2)
    steps = {technique: max(count // 20, 1) for technique, count in contest.steps.items()}
    return replace(contest, rounds=max(contest.rounds // 10, 2), steps=steps, slow=slow)


FULL = Effort(CONTESTS, timed=400)
QUICK = Effort(tuple(map(_reduced, CONTESTS)), timed=40)


def run(context: StudyContext, effort: Effort) -> Report:
    can_distill = not extras.missing("distill")
    sections = [_compare(context, contest, effort.timed, can_distill) for contest in effort.contests]
    text = (
        "Each row is one brain, and so it shows what that brain does, and not the best that its technique can do. "
        "A starter is the short example that `new` writes. The study trains the starters of the Q-table and of the "
        "evolved network briefly, with one seed, and distils the shipped network. All play the same rounds, on a seed "
        "that none was made with. Brackets are 95% intervals. Times are CPU time, and differ from run to run."
    )
    if not can_distill:
        text += " The distilled trees are left out, because the `distill` extra is not installed."
    return Report("Techniques", text, "mindfield study techniques" + " --quick" * (effort == QUICK), sections)


def _compare(context: StudyContext, contest: Contest, timed: int, can_distill: bool) -> Section:
    game = contest.game()
    title = game.presentation.title
    names = [*WRITTEN, *(name for name in SEARCHES if name in contest.shipped), *LEARNT]
    names = [name for name in names if can_distill or name != DISTILLED]
    made = context.each(N_("{game}: training", game=title), [partial(make, contest, name) for name in names])
    entries = dict(zip(names, made, strict=True))
    home, away = _play_all(context, contest, entries, N_("{game}: playing", game=title))
    tasks = [partial(decision_cost, contest, entry.brain, timed) for entry in made]
    costs = context.each(N_("{game}: timing decisions", game=title), tasks)

    results = {
        place: {name: Estimate(*estimate(merits[name], game)) for name in names}
        for place, merits in ((contest.home, home), (", ".join(contest.away), away))
    }
    rows = []
    for (name, entry), cost in zip(entries.items(), costs, strict=True):
        strength = [len(home[name]), *(each[name] for each in results.values())]
        rows.append(
            [name, entry.origin, _size(entry.brain), *strength, 1e6 * cost, entry.decisions, entry.seconds]
        )
    how, measure = (".0%", f"wins against {contest.rival}") if game.rivals else (".1f", "score")
    columns = {"technique": "", "brain": "", "size": "", "rounds": ",", "home": how, "away": how}
    columns |= {"microseconds": ",.0f", "decisions learnt from": ",", "seconds to train": ".0f"}
    text = (
        f"Home is the {measure} on {contest.home}, and away is the same on {', '.join(contest.away)}, where no brain "
        "was trained. The microseconds are the mean for one agent's decision, with one round playing at a time."
    )
    return Section(
        game.name,
        title,
        f"{text} {contest.remark}".strip(),
        columns,
        rows,
        plots.ranges(results, measure, game.rivals),
    )


def _play_all(
    context: StudyContext, contest: Contest, entries: Mapping[str, Entry], doing: str
) -> tuple[dict[str, Floats], dict[str, Floats]]:
    """Returns each technique's wins or scores at home, and away. Those with all the rounds play together."""
    slow = contest.slow or {}
    groups = [([name for name in entries if name not in slow], contest.rounds)]
    groups += [([name], rounds) for name, rounds in slow.items()]
    home: dict[str, list[Floats]] = {name: [] for name in entries}
    away: dict[str, list[Floats]] = {name: [] for name in entries}
    places = [(home, contest.home, 1), *((away, name, len(contest.away)) for name in contest.away)]
    plays = list(itertools.product(groups, places))
    tasks = [
        partial(
            play, contest, [entries[name].brain for name in names], map_name, math.ceil(rounds / shared_by)
        )
        for (names, rounds), (_, map_name, shared_by) in plays
    ]
    for ((names, _), (found, *_)), merits in zip(plays, context.each(doing, tasks), strict=True):
        for name, row in zip(names, merits, strict=True):
            found[name].append(row)
    return _joined(home), _joined(away)


def _joined(parts: Mapping[str, list[Floats]]) -> dict[str, Floats]:
    return {name: np.concatenate(rows) for name, rows in parts.items()}


def _size(brain: BrainFile) -> str:
    kind = kind_of(brain)
    return f"{lines_in(brain)} lines" if kind.is_code else kind.size(brain)
