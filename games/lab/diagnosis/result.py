"""What a diagnosis found. It is plain data, so it can be sent to another process."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from ai.arrays import Json
from ai.messages import N_
from games.engine.brains.registry import kind_of
from games.engine.files import formats
from games.engine.setup import BrainFile
from games.lab.diagnosis.findings import Contrast, Finding, PartUse, Places, Tried
from games.lab.intervals import Estimate

if TYPE_CHECKING:
    from games.lab.report import Report

REPORT_FILES = ("report.html", "findings.csv", "stats.csv", "parts.csv", "changes.csv")  # besides the replays


@dataclass(frozen=True)
class Diagnosis:
    game: str
    by_wins: bool  # the merit is a win rate, and not a score
    brain: BrainFile
    rivals: list[str]
    seed: int
    command: str
    merit: Estimate  # of the unchanged brain
    findings: list[Finding]  # the largest gain first, and then the observations
    tried: list[Tried]
    untried: int  # changes for which the budget was too small
    rounds: int
    seconds: float
    stopped: bool
    stats: Sequence[Contrast] = ()
    parts: Sequence[PartUse] = ()
    places: Places | None = None
    replays: Mapping[str, bytes] = field(default_factory=dict, repr=False)  # by the names in the findings

    @property
    def title(self) -> str:
        return f"{self.brain.name} against {', '.join(self.rivals)}" if self.rivals else self.brain.name

    @property
    def standing(self) -> str:
        """Says how the unchanged brain does."""
        value, low, high = self.merit
        if value is None or low is None or high is None:
            return ""
        if self.by_wins:
            told = N_("It wins {value:.0%} of its rounds ({low:.0%} to {high:.0%}).")
        else:
            told = N_("It scores {value:.1f} ({low:.1f} to {high:.1f}).")
        return told.format(value=value, low=low, high=high)

    @property
    def verdict(self) -> str:
        count = len(self.tried)
        if any(finding.gain is not None for finding in self.findings):
            told = N_("The changes below helped, out of {count} tried. Make one, and diagnose again.")
            return told.format(count=count)
        if self.stopped:
            return N_("It was stopped before any change could be confirmed.")
        if not count and self.untried:
            return N_("There was no time to try any change. Give it a larger budget.")
        if not count:
            return N_("This brain has no parameters or parts to change, so it was only watched.")
        if self.untried:
            told = N_(
                "No change clearly helped, out of {count} tried. A larger budget would try {untried} more."
            )
            return told.format(count=count, untried=self.untried)
        return N_(
            "No change clearly helped, out of {count} tried. A larger budget finds smaller gains.",
            count=count,
        )

    def to_json(self, folder: Path | None = None) -> Json:
        """`folder` is where the report was written. With it, each replay gets its whole path."""
        value, low, high = (None if each is None else round(each, 4) for each in self.merit)
        return {
            "game": self.game,
            "brain": self.brain.name,
            "against": self.rivals,
            "seed": self.seed,
            "rounds": self.rounds,
            "seconds": round(self.seconds, 1),
            "stopped": self.stopped,
            "win_rate" if self.by_wins else "score": value,
            "ci95": [low, high],
            "changes_tried": len(self.tried),
            "changes_untried": self.untried,
            "verdict": self.verdict,
            "findings": [finding.to_json(folder) for finding in self.findings],
        }

    def report(self) -> "Report":
        """The report's `write` also writes the replays."""
        from games.lab.diagnosis import sections  # these are slow to import
        from games.lab.report import Report

        brain, by_wins = self.brain, self.by_wins
        tables = [
            sections.findings(self.findings),
            sections.stats(self.stats, by_wins),
            sections.parts(self.parts, by_wins),
            sections.changes(self.tried, by_wins),
        ]
        extras = {
            "found": self,
            "lines": formats.decode((brain.imported or brain).source, brain.name).split("\n")
            if kind_of(brain).has_text(brain)
            else [],
            "longest_bar": max((each.gain_ci95[1] for each in self.findings if each.gain_ci95), default=1),
            "heat_maps": sections.heat_maps(self.places) if self.places else {},
        }
        title, text = f"Diagnosis of {self.title}", f"{self.standing} {self.verdict}"
        return Report(title, text, self.command, tables, "diagnosis/report.html", extras, self.replays)
