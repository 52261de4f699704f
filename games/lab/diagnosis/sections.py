"""The tables and pictures of a diagnosis's report."""

from collections.abc import Sequence

from games.lab import plots
from games.lab.diagnosis.findings import Contrast, Finding, PartUse, Places, Tried
from games.lab.intervals import Estimate
from games.lab.report import Section


def findings(found: Sequence[Finding]) -> Section:
    rows = [
        [each.text, each.line, each.gain, *(each.gain_ci95 or (None, None)), each.replay] for each in found
    ]
    columns = {"finding": "", "line": "d", "gain": ".3f", "gain_low": ".3f", "gain_high": ".3f", "replay": ""}
    return Section("findings", "Findings", "", columns, rows)


def stats(rows: Sequence[Contrast], by_wins: bool) -> Section:
    columns = {"stat": "", **dict.fromkeys(_sides(by_wins), ".3g")}
    return Section("stats", "Stats", "The mean of each stat, with its 95% interval.", columns, rows)


def parts(rows: Sequence[PartUse], by_wins: bool) -> Section:
    text = "The share of its decisions at which each was active."
    columns = {"part": "", "line": "d", **dict.fromkeys(_sides(by_wins), ".0%")}
    if any(each.damage is not None for each in rows):
        text += " The last column is the share of all its damage that came meanwhile."
        columns["damage"] = ".0%"
    return Section("parts", "Time in each part", text, columns, [each[: len(columns)] for each in rows])


def changes(tried: Sequence[Tried], by_wins: bool) -> Section:
    text = (
        "The first rows are from the fresh rounds. The others are from the screening, in which some changes "
        "look good by luck, so they prove nothing."
    )
    scale, gain = (100, "gain_in_points") if by_wins else (1, "gain_in_score")
    rows = [
        [each.change, each.verdict, each.line, each.rounds, Estimate(*(v and scale * v for v in each.gain))]
        for each in tried
    ]
    columns = {"change": "", "verdict": "", "line": "d", "rounds": ",d", gain: "z.1f"}
    return Section("changes", "Every change that was tried", text, columns, rows)


def heat_maps(places: Places) -> dict[str, bytes]:
    floor = {cell for visits in places.visits.values() for cell in visits}
    return {
        title: plots.heat_map(visits, floor, places.walls, places.hexagonal)
        for title, visits in places.visits.items()
    }


def _sides(by_wins: bool) -> tuple[str, str]:
    return ("won", "not_won") if by_wins else ("better_rounds", "worse_rounds")
