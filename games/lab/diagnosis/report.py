"""Lays a diagnosis out as a page."""

from collections.abc import Iterator

from games.engine.brains.registry import kind_of
from games.engine.files import formats
from games.lab import plots
from games.lab.diagnosis.result import Diagnosis
from games.lab.intervals import Estimate
from games.lab.report import Report, Section


def build_report(found: Diagnosis) -> Report:
    brain, places = found.brain, found.places
    has_text = kind_of(brain).has_text(brain)
    heat_maps = {}
    if places:
        floor = {cell for visits in places.visits.values() for cell in visits}
        for title, visits in places.visits.items():
            heat_maps[title] = plots.heat_map(visits, floor, places.walls, places.hexagonal)
    extras = {
        "found": found,
        "lines": formats.decode(brain.source, brain.name).split("\n") if has_text else [],
        "longest_bar": max((each.gain_ci95[1] for each in found.findings if each.gain_ci95), default=1),
        "heat_maps": heat_maps,
    }
    text, sections = f"{found.standing} {found.verdict}", list(_sections(found))
    return Report(
        f"Diagnosis of {found.title}",
        text,
        found.command,
        sections,
        "diagnosis/report.html",
        extras,
        found.replays,
    )


def _sections(found: Diagnosis) -> Iterator[Section]:
    good, bad = ("won", "not_won") if found.by_wins else ("better_rounds", "worse_rounds")
    rows = [
        [each.text, each.line, each.gain, *(each.gain_ci95 or (None, None)), each.replay]
        for each in found.findings
    ]
    columns = {"finding": "", "line": "d", "gain": ".3f", "gain_low": ".3f", "gain_high": ".3f", "replay": ""}
    yield Section("findings", "Findings", "", columns, rows)

    text = "The mean of each stat, with its 95% interval."
    yield Section("stats", "Stats", text, {"stat": "", good: ".3g", bad: ".3g"}, found.stats)

    text = "The share of its decisions at which each was active."
    columns = {"part": "", "line": "d", good: ".0%", bad: ".0%"}
    if any(each.damage is not None for each in found.parts):
        text += " The last column is the share of all its damage that came meanwhile."
        columns["damage"] = ".0%"
    yield Section("parts", "Time in each part", text, columns, [each[: len(columns)] for each in found.parts])

    text = (
        "The first rows are from the fresh rounds. The others are from the screening, in which some changes "
        "look good by luck, so they prove nothing."
    )
    scale, gain = (100, "gain_in_points") if found.by_wins else (1, "gain_in_score")
    rows = [
        [each.change, each.verdict, each.line, each.rounds, Estimate(*(v and scale * v for v in each.gain))]
        for each in found.tried
    ]
    columns = {"change": "", "verdict": "", "line": "d", "rounds": ",d", gain: "z.1f"}
    yield Section("changes", "Every change that was tried", text, columns, rows)
