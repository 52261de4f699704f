"""The tables of a tournament's report. Each is written as CSV too."""

from collections.abc import Mapping, Sequence

import numpy as np

from ai.arrays import Floats
from games.engine.brains.registry import kind_of
from games.engine.files import formats
from games.engine.setup import BrainFile
from games.lab.intervals import UNKNOWN, Estimate, ratio_of
from games.lab.report import Section
from games.lab.text import one_line
from games.lab.tournament import ratings
from games.lab.tournament.options import Standings
from games.lab.tournament.plan import TournamentPlan
from games.lab.tournament.results_db import DRAW, NOBODY
from games.lab.tournament.table import Table, Tally
from games.lab.tournament.usage_stats import LOST, WON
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


def differences(standings: Standings) -> Section:
    rows = [
        [first, second, Estimate(difference, *(interval or (None, None))), p, settling]
        for first, second, difference, interval, p, settling in standings.differences
    ]
    columns = dict.fromkeys(("first", "second", "difference", "p", "rounds_to_settle"), "")
    return Section("differences", "Differences", "", columns, rows)


def head_to_head(table: Table, standings: Standings) -> Section:
    numbers, points, rows = {name: n for n, name in enumerate(table.names)}, table.tally.points, []
    for (name, rival), duel in standings.duels.items():
        taken, given = points[:, numbers[name], numbers[rival]], points[:, numbers[rival], numbers[name]]
        rows.append(
            [name, rival, duel.rounds, _share(taken, taken + given), "no" if duel.decisive else "yes"]
        )
    columns = dict.fromkeys(("brain", "rival", "rounds", "share", "could_be_chance"), "")
    return Section("head_to_head", "Head to head", "", columns, rows)


def by_map(plan: TournamentPlan, table: Table) -> Section:
    text = (
        "The mean score. Each map has only its share of the seeds, so these are less sure than the standings."
    )
    headings = [f"on {name}" for name in map_names(plan)]
    return Section(
        "maps", "Each map", text, *_scores_by(table, headings, [each.map for each in table.matchups])
    )


def by_rival(table: Table) -> Section:
    headings, rivals = [f"against {name}" for name in table.against], [each.rival for each in table.matchups]
    return Section("rivals", "Each rival", "The mean score.", *_scores_by(table, headings, rivals))


def _scores_by(
    table: Table, headings: Sequence[str], column_of: Sequence[int]
) -> tuple[dict[str, str], list[list[object]]]:
    """`column_of` says under which heading each matchup counts."""
    rounds, estimate = table.counted.rounds, _share if table.shares else ratio_of
    columns = np.array(column_of)[rounds["matchup"]]
    tallies = [Tally(rounds[columns == n], len(table.names), table.rivals) for n in range(len(headings))]
    rows: list[list[object]] = [
        [table.names[n], *(estimate(tally.scores[:, n], tally.rounds[:, n]) for tally in tallies)]
        for n in table.ranking
    ]
    return {"brain": ""} | dict.fromkeys(headings, ".1%" if table.shares else ".2f"), rows


def _share(points: Floats, rounds: Floats) -> Estimate:
    """Estimates a share of the points from each seed's totals."""
    share, low, high = ratio_of(points, rounds)
    if share is None or high is None:
        return Estimate(share, low, high)
    return Estimate(share, *ratings.share_interval(share, high - share, int(np.count_nonzero(rounds))))


def behaviour(table: Table, summary: UsageSummary) -> Section:
    stats = [summary.by_entrant[entrant].stat_estimates() for entrant in table.ranking]
    formats = _formats(stats)
    rows = [
        [table.names[entrant], *(row.get(name, UNKNOWN) for name in formats)]
        for entrant, row in zip(table.ranking, stats, strict=True)
    ]
    return Section("behaviour", "Behaviour", "Means for a round.", {"brain": ""} | formats, rows)


def won_and_lost(table: Table, summary: UsageSummary) -> Section:
    formats = _formats([summary.by_entrant[entrant].stat_estimates() for entrant in table.ranking])
    losers, rows = table.losers(table.counted.rounds), []
    for entrant in table.ranking:
        groups = summary.by_entrant[entrant].groups
        counts = {
            WON: int(table.tally.wins[:, entrant].sum()),
            LOST: int(np.count_nonzero(losers == entrant)),
        }
        for result, rounds in counts.items() if groups.decisions.any() else ():
            rows.append(
                [table.names[entrant], result, rounds, *(groups.stat(name, result) for name in formats)]
            )
    text = (
        "The same means, for the rounds that each brain won and for those that it lost. Look for intervals that do "
        "not overlap. Such a difference may be a cause of losing, or a result of it."
        if rows
        else "The version of Mindfield that played these rounds did not keep them apart."
    )
    return Section(
        "won_and_lost", "Won and lost", text, {"brain": "", "result": "", "rounds": ","} | formats, rows
    )


def _formats(stats: Sequence[Mapping[str, Estimate]]) -> dict[str, str]:
    formats = {}
    for name in dict.fromkeys(name for row in stats for name in row):
        largest = max(abs(row[name].value or 0) for row in stats if name in row)
        formats[name] = ".0%" if name.endswith("_share") else ".2f" if largest < 10 else ".1f"
    return formats


def costs(plan: TournamentPlan, table: Table, summary: UsageSummary) -> Section:
    rows = []
    for entrant in table.ranking:
        brain, cost = plan.entries[entrant].brain, summary.by_entrant[entrant].cost
        size = (kind_of(brain).size(brain), lines_in(brain), len(brain.source))
        rows.append(
            [brain.name, brain.kind, *size, Estimate(*(seconds and seconds * 1e6 for seconds in cost))]
        )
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
        rows += [[name, "skill", *row] for row in usage.skill_shares()]
    columns = dict.fromkeys(("brain", "what", "name", "depth", "share"), "")
    return Section("activity", "Time in each state, node and skill", "", columns, rows)


def every_round(plan: TournamentPlan, table: Table) -> Section:
    rounds, maps = table.counted.rounds, map_names(plan)
    rivals, seats, on_map = np.array(table.matchups)[rounds["matchup"]].T
    names = np.array([*table.names, ""], object)[rounds["entrants"]]  # NOBODY is the last
    if table.against:
        names[:, 1] = np.array(table.against, object)[rivals]
    scores = np.where(rounds["entrants"] == NOBODY, np.array(None), rounds["scores"])
    first = np.arange(len(rounds)), seats  # an entrant in the second seat comes second
    second = np.arange(len(rounds)), 1 - seats
    winners = {0: "first", 1: "second" if table.rivals or table.against else "others", DRAW: "draw"}
    won = np.where(rounds["winner"] == DRAW, DRAW, rounds["winner"] ^ seats)
    columns = {
        "map": [maps[number] for number in on_map.tolist()],
        "seed": rounds["seed"].tolist(),
        "first": names[first].tolist(),
        "second": names[second].tolist(),
        "winner": [winners[winner] for winner in won.tolist()],
        "first_score": scores[first].tolist(),
        "second_score": scores[second].tolist(),
        "length": rounds["length"].tolist(),
    }
    rows = list(zip(*columns.values(), strict=True))
    return Section("rounds", "Every round", "", dict.fromkeys(columns, ""), rows)


def map_names(plan: TournamentPlan) -> list[str]:
    names = [map_setup.setup.map.name for map_setup in plan.map_setups[: plan.map_count]]
    return [f"{name} ({n + 1})" if names.count(name) > 1 else name for n, name in enumerate(names)]


def lines_in(brain: BrainFile) -> int | None:
    """Counts the lines of its file, without blank lines and comments."""
    if not kind_of(brain).has_text(brain):
        return None
    lines = formats.decode(brain.source, brain.name).splitlines()
    return sum(line.strip()[:1] not in ("", "#") for line in lines)
