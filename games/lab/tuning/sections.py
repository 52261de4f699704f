"""The sections of the report on a tuning run or a sweep."""

from collections.abc import Sequence

from games.lab import plots
from games.lab.report import Section
from games.lab.tuning.figures import Change, Check, SweepPoint


def before_and_after(check: Check, by_wins: bool) -> Section:
    merit, how = _merit(by_wins)
    text = (
        f"Both played the same {check.rounds:,} rounds of seed {check.seed}, which the search never saw. "
        "The gain is measured round by round. The intervals are 95%."
    )
    rows = [
        (name, each.merit, each.low, each.high)
        for name, each in (("before", check.before), ("after", check.after))
    ]
    columns = {"brain": "", merit: how, "from": how, "to": how}
    return Section("before_and_after", "Before and after", text, columns, [*rows, ("gain", *check.gain[:3])])


def numbers(changes: Sequence[Change]) -> Section:
    text = (
        "Each number was searched between its limits. One that ends at a limit may do better beyond it. "
        "One that hardly matters drifts by chance; a sweep shows how much it matters."
    )
    rows = [(each.name, each.line, each.old, each.new, each.low, each.high) for each in changes]
    columns = {"number": "", "line": "d", "before": "g", "after": "g", "lower_limit": "g", "upper_limit": "g"}
    return Section("numbers", "The numbers", text, columns, rows)


def search(history: Sequence[tuple[int, float]], by_wins: bool) -> Section:
    merit, how = _merit(by_wins)
    text = (
        "Each point is the mean of one generation. Its members are spread around the best guess, so they do "
        "worse than the result. If the line still rises at the end, search for longer."
    )
    shown = list(enumerate(history, start=1))[:: -(len(history) // 10 or 1)][::-1]
    rows = [(number, *point) for number, point in shown]
    plot = plots.band(history, "rounds played", merit.replace("_", " "), by_wins, {})
    return Section("search", "The search", text, {"generation": "d", "rounds": ",", merit: how}, rows, plot)


def sweep(name: str, points: Sequence[SweepPoint], present: float, by_wins: bool) -> Section:
    merit, how = _merit(by_wins)
    text = (
        "Every value played the same rounds, with the other parameters as they are. The best of several "
        "looks a little better than it is, so it is measured again below. The intervals are 95%."
    )
    plot = plots.band(points, name, merit.replace("_", " "), by_wins, {"present value": present})
    columns = {"value": "g", merit: how, "from": how, "to": how}
    return Section("sweep", f"How {name} matters", text, columns, points, plot)


def _merit(by_wins: bool) -> tuple[str, str]:
    """Returns the heading of the merit's column, and its format."""
    return ("win_rate", ".1%") if by_wins else ("score", ".4g")
