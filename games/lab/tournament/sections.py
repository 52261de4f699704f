"""The tables of a tournament's report. Each is written as CSV too."""

from collections.abc import Sequence

import numpy as np

from games.engine.brains.registry import kind_of
from games.engine.files import formats
from games.engine.setup import BrainFile
from games.lab.report import Section
from games.lab.text import one_line
from games.lab.tournament.options import Standings
from games.lab.tournament.plan import TournamentPlan
from games.lab.tournament.results_db import DRAW, NOBODY
from games.lab.tournament.table import Table, Tally
from games.lab.tournament.usage_summary import UsageSummary

_STANDINGS_COLUMNS = (
    *("place", "brain", "kind", "rating", "rating_low", "rating_high", "score", "score_low", "score_high"),
    *("rounds", "wins", "draws", "faults", "level_with", "student", "file", "problem"),
)


def standings_table(plan: TournamentPlan, standings: Standings) -> Section:
    whose = {entry.brain.name: (one_line(entry.student), one_line(entry.origin)) for entry in plan.entries}
    columns = dict.fromkeys(_STANDINGS_COLUMNS, "")
    faults = [problem for problem in standings.problems if problem not in standings.left_out]
    causes = {problem.name: problem.cause for problem in reversed(faults)}
    rows: list[list[object]] = [
        [
            *("withdrawn" if row.withdrawn else place, row.name, row.kind),
            *(row.rating, *(row.rating_interval or (None, None))),
            *(row.score, *(row.score_interval or (None, None))),
            *(row.rounds, row.wins, row.draws, row.faults, "; ".join(row.level_with), *whose[row.name]),
            causes.get(row.name),
        ]
        for place, row in enumerate(standings.rows, start=1)
    ]
    for problem in standings.left_out:  # so that every student is in this one table
        cells = {"place": problem.consequence, "student": problem.name, "problem": problem.cause}
        rows.append([cells.get(column) for column in columns])
    return Section("standings", "Standings", "", columns, rows)


def problems(standings: Standings) -> Section:
    text = "Left-out and withdrawn brains have no bearing on the others' results."
    columns = dict.fromkeys(("brain or file", "consequence", "cause"), "")
    return Section("faults", "Faults", text, columns, standings.problems)


def head_to_head(standings: Standings) -> Section:
    duels = standings.duels.items()
    rows = [[*pair, duel.rounds, duel.share, "no" if duel.decisive else "yes"] for pair, duel in duels]
    columns = dict.fromkeys(("brain", "rival", "rounds", "share", "could_be_chance"), "")
    return Section("head_to_head", "Head to head", "", columns, rows)


def by_map(plan: TournamentPlan, table: Table) -> Section:
    rounds, names = table.counted.rounds, map_names(plan)
    scores = [
        Tally(rounds[rounds["map"] == number], len(table.names), table.rivals).mean_scores()
        for number in range(len(names))
    ]
    rows = [[table.names[n], *(float(column[n]) for column in scores)] for n in table.ranking]
    text = (
        "The mean score. Each map has only its share of the seeds, so these are less sure than the standings."
    )
    columns = {"brain": ""} | {f"on {name}": ".1%" if table.rivals else ".2f" for name in names}
    return Section("maps", "Each map", text, columns, rows)


def behaviour(table: Table, summary: UsageSummary) -> Section:
    stats = [summary.by_entrant[entrant].stats.result() for entrant in table.ranking]
    columns = {"brain": ""}
    for name in dict.fromkeys(name for row in stats for name in row):
        largest = max(abs(row.get(name) or 0) for row in stats)
        columns[name] = ".0%" if name.endswith("_share") else ".2f" if largest < 10 else ".1f"
    rows = [
        [table.names[entrant], *(row.get(name) for name in list(columns)[1:])]
        for entrant, row in zip(table.ranking, stats, strict=True)
    ]
    return Section("behaviour", "Behaviour", "Means for a round.", columns, rows)


def costs(plan: TournamentPlan, table: Table, summary: UsageSummary) -> Section:
    rows = []
    for entrant in table.ranking:
        brain, cost = plan.entries[entrant].brain, summary.by_entrant[entrant].cost
        size = (kind_of(brain).size(brain), _lines(brain), len(brain.source))
        rows.append([brain.name, brain.kind, *size, cost and cost * 1e6])
    text = (
        "The cost is the median time from senses to commands for one agent alone, with the game's own skills. "
        "It depends on the machine and on how busy that was: unlike all else here, it differs from run to run."
    )
    columns = {"brain": "", "kind": "", "structure": "", "lines": ",", "bytes": ",", "microseconds": ",.0f"}
    return Section("costs", "Size and cost", text, columns, rows)


def activity(table: Table, summary: UsageSummary) -> Section:
    rows: list[Sequence[object]] = []
    for entrant in table.ranking:
        name, usage = table.names[entrant], summary.by_entrant[entrant]
        rows += [[name, "part", *row] for row in usage.part_shares()]
        rows += [[name, "skill", skill, 0, usage.share(n)] for skill, n in usage.skills.items() if n]
    columns = dict.fromkeys(("brain", "what", "name", "depth", "share"), "")
    return Section("activity", "Time in each state, node and skill", "", columns, rows)


def every_round(plan: TournamentPlan, table: Table) -> Section:
    rounds, maps, names = table.counted.rounds, map_names(plan), [*table.names, ""]  # NOBODY is the last
    winners = {0: "first", 1: "second" if table.rivals else "others", DRAW: "draw"}
    scores = np.where(rounds["entrants"] == NOBODY, np.array(None), rounds["scores"])
    columns = {
        "map": [maps[number] for number in rounds["map"].tolist()],
        "seed": rounds["seed"].tolist(),
        "first": [names[entrant] for entrant in rounds["entrants"][:, 0].tolist()],
        "second": [names[entrant] for entrant in rounds["entrants"][:, 1].tolist()],
        "winner": [winners[winner] for winner in rounds["winner"].tolist()],
        "first_score": scores[:, 0].tolist(),
        "second_score": scores[:, 1].tolist(),
        "length": rounds["length"].tolist(),
    }
    rows = list(zip(*columns.values(), strict=True))
    return Section("rounds", "Every round", "", dict.fromkeys(columns, ""), rows)


def map_names(plan: TournamentPlan) -> list[str]:
    names = [map_setup.setup.map.name for map_setup in plan.map_setups]
    return [f"{name} ({n + 1})" if names.count(name) > 1 else name for n, name in enumerate(names)]


def _lines(brain: BrainFile) -> int | None:
    """Counts the lines of its file, without blank lines and comments."""
    if not kind_of(brain).has_text(brain):
        return None
    lines = formats.decode(brain.source, brain.name).splitlines()
    return sum(line.strip()[:1] not in ("", "#") for line in lines)
