"""`mindfield.diagnose`, `tune` and `distill`: experiments that improve a brain, or explain it."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from games.app.commands.diagnose import claim_folder, write_report
from games.app.commands.distill import claim_tree
from games.app.commands.tune import claim_output, write_brain
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.system import extras
from games.lab import console, diagnosis, tuning
from games.lab.experiment import Options, prepare
from games.lab.experiment.options import MAX_ROUNDS
from mindfield.brains import Brain, BrainLike, BrainNames
from mindfield.calls import (
    Name,
    checked_jobs,
    checked_seed,
    library_call,
    optional,
    path_of,
    whole,
    workers_ignore_main,
)
from mindfield.progress import progress_reporter
from mindfield.records import Record, Table, paragraph, picture, table
from mindfield.replays import Replay, temporary_replay

if TYPE_CHECKING:
    from games.lab.distillation import Distilled


class Finding(Record):
    text: str
    line: int | None
    gain: float | None
    gain_ci95: list[float] | None
    replay: str | None


class DiagnosisResult(Record):
    """It has the keys of `diagnose --json`."""

    game: str
    seed: int
    rounds: int
    stopped: bool
    verdict: str
    findings: Table[Finding]
    report: str | None

    def __init__(self, found: diagnosis.Diagnosis, report: Path | None) -> None:
        super().__init__(found.to_json(report and report.parent) | {"report": report and str(report)})
        self._found = found
        for finding in () if report else self.findings:
            finding["replay"] = None  # there is no such file

    def replay(self, finding: int = 1) -> Replay:
        """Gives a round that shows a finding. They count from 1, and the film starts just before the moment."""
        if not self.findings:
            raise InputError("nothing was found, so there is no replay")
        if not (name := self._found.findings[whole("finding", finding, 1, len(self.findings)) - 1].replay):
            raise InputError(f"finding {finding} has no replay")
        return temporary_replay(lambda path: path.write_bytes(self._found.replays[name]))

    def __repr__(self) -> str:
        numbered = (f"{number}. {finding.text}" for number, finding in enumerate(self.findings, start=1))
        return "\n".join([f"{self._found.title}. {self._found.standing}", self.verdict, *numbered])

    def _repr_html_(self) -> str:
        html = paragraph(f"{self._found.title}. {self._found.standing}", bold=True) + paragraph(self.verdict)
        gains = sum(finding.gain is not None for finding in self.findings)
        items = [f"<li>{escape(finding.text)}</li>" for finding in self.findings]
        html += f"<ol>{''.join(items[:gains])}</ol>"
        if seen := "".join(items[gains:]):
            html += paragraph("Also seen, with no gain proved:") + f'<ol start="{gains + 1}">{seen}</ol>'
        return html


class Performance(Record):
    score: float
    win_rate: float
    ci95: list[float]


class TuningResult(Record):
    """It has the keys of `tune --json`. `tuned` is the new brain, and `source` is the text of its file."""

    game: str
    seed: int
    rounds: int
    stopped: bool
    verdict: str
    parameters: dict[str, float]
    before: Performance | None
    after: Performance | None
    gain: float | None
    gain_ci95: list[float] | None
    sweep: Table[Record]
    file: str | None

    def __init__(self, found: tuning.Tuned, file: Path | None) -> None:
        super().__init__(found.to_json() | {"file": file and str(file)})
        self._found = found
        self.tuned = Brain(replace(found.brain, name=f"{found.original.name} (tuned)"))
        self.source = formats.decode(found.brain.source, found.brain.name)

    def __repr__(self) -> str:
        changes = (f"{each.name}: from {each.old:g} to {each.new:g}" for each in self._found.changes)
        return "\n  ".join([self.verdict, *changes])

    def _repr_html_(self) -> str:
        report = self._found.report()
        html = paragraph(report.title, bold=True) + paragraph(report.text)
        for section in report.sections:
            html += (
                picture(section.plot, section.title)
                if section.plot
                else table(section.columns, section.cells())
            )
        return html


class DistillationResult(Record):
    """It has the keys of `distill --json`. `tree` is the new brain, and `source` is the text of its file."""

    leaves: int
    agreement: float
    by_channel: dict[str, float]
    seed: int
    stopped: bool
    file: str | None

    def __init__(self, found: "Distilled", file: Path | None) -> None:
        super().__init__(found.to_json() | {"file": file and str(file)})
        self.tree, self.source = Brain(found.brain), found.brain.source.decode()

    def __repr__(self) -> str:
        return f"A tree of {self.leaves} leaves, which agrees with its teacher on {self.agreement:.1%} of decisions."

    def _repr_html_(self) -> str:
        return f"{paragraph(repr(self))}<pre>{escape(self.source)}</pre>"


def diagnose(
    game: str,
    brain: BrainLike,
    against: BrainLike | Sequence[BrainLike] | None = None,
    *,
    seconds: float | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    map: Name | None = None,
    rules: Name | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    out: Name | None = None,
    force: bool = False,
) -> DiagnosisResult:
    """Finds out why a brain loses. With `out`, it writes the report and the replays in that folder."""
    with library_call():
        options = _options(game, brain, against, seconds, rounds, seed, map, rules, jobs, cluster)
        if folder := None if out is None else path_of(out):
            prepare(options)  # this reads every input, so that no output can replace one
            claim_folder(folder, force)
        with workers_ignore_main(options.jobs), progress_reporter() as tell:
            found = diagnosis.diagnose(options, tell)
        console.warn_of_untrained([found.brain.name, *found.rivals])
        return DiagnosisResult(found, write_report(found, folder) if folder else None)


def tune(
    game: str,
    brain: BrainLike,
    against: BrainLike | Sequence[BrainLike] | None = None,
    *,
    seconds: float | None = None,
    rounds: int | None = None,
    sweep: str | None = None,
    seed: int | None = None,
    map: Name | None = None,
    rules: Name | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    out: Name | None = None,
    force: bool = False,
) -> TuningResult:
    """Searches for better numbers, or with `sweep` tries one parameter across its range.

    `out` is the new file, or a sweep's .png.
    """
    with library_call():
        options = _options(game, brain, against, seconds, rounds, seed, map, rules, jobs, cluster)
        if callable(brain):
            raise InputError(
                "a function cannot be tuned; save it in a .py file, with a table called PARAMETERS"
            )
        file, plot = claim_output(None if out is None else path_of(out), prepare(options)[0], sweep, force)
        with workers_ignore_main(options.jobs), progress_reporter() as tell:
            found = tuning.tune(options, tell) if sweep is None else tuning.sweep(options, sweep, tell)
        if file:
            write_brain(found.brain, file)
        if plot and found.sweep:
            folders.write_atomically(plot, found.report().section("sweep").plot)
        return TuningResult(found, file)


def distill(
    game: str,
    brain: BrainLike,
    against: BrainLike | Sequence[BrainLike] | None = None,
    *,
    leaves: int = 40,
    seconds: float | None = None,
    rounds: int | None = None,
    seed: int | None = None,
    map: Name | None = None,
    rules: Name | None = None,
    jobs: int = 1,
    out: Name | None = None,
    force: bool = False,
) -> DistillationResult:
    """Makes a behaviour tree that imitates a brain. With `out`, it writes the tree in that file."""
    with library_call():
        options = _options(game, brain, against, seconds, rounds, seed, map, rules, jobs, None)
        if file := None if out is None else path_of(out):
            prepare(options)  # this reads every input, so that `out` cannot replace one
            claim_tree(file, force)
        extras.require("distill")
        from games.lab import distillation

        leaves = whole("leaves", leaves, 1, distillation.MOST_LEAVES)
        with workers_ignore_main(options.jobs), progress_reporter() as tell:
            found = distillation.distill(options, leaves, tell)
        if file:
            folders.write_atomically(file, found.brain.source)
        return DistillationResult(found, file)


def _options(
    game: str,
    brain: BrainLike,
    against: BrainLike | Sequence[BrainLike] | None,
    seconds: float | None,
    rounds: int | None,
    seed: int | None,
    map: Name | None,
    rules: Name | None,
    jobs: int,
    cluster: str | None,
) -> Options:
    given = BrainNames(game)
    return Options(
        game=given.game,
        brain=given.of(brain),
        against=given.of_each(against),
        seed=checked_seed(seed),
        map=optional(map),
        rules=optional(rules),
        seconds=seconds,
        rounds=None if rounds is None else whole("rounds", rounds, 1, MAX_ROUNDS),
        jobs=checked_jobs(jobs),
        cluster=cluster,
        ready=given.ready,
    )
