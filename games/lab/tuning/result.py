"""What tuning found: the new brain, and how it compares with the old one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ai.arrays import Json
from ai.messages import N_, joined
from games.engine.brains.numbers import BrainNumbers
from games.engine.brains.registry import kind_of
from games.engine.files.formats import Format
from games.engine.setup import BrainFile
from games.lab.experiment import Experiment, Options
from games.lab.experiment.gain_text import gain_text
from games.lab.intervals import SIGNIFICANCE
from games.lab.tuning.budget import Budget
from games.lab.tuning.figures import Change, Check, SweepPoint

if TYPE_CHECKING:
    from games.lab.report import Report


@dataclass(frozen=True)
class Tuned:
    """It holds only plain data, so it can be sent to another process."""

    game: str
    by_wins: bool  # the merit is a win rate, and not a score
    original: BrainFile
    brain: BrainFile  # its `source` is the original's, with the new numbers written in
    rivals: list[str]
    changes: list[Change]
    check: Check | None  # None if that was interrupted
    seed: int
    command: str
    rounds: int  # that the search played
    seconds: float
    stopped: bool  # it was ended before the budget was spent
    history: Sequence[tuple[int, float]] = ()  # the rounds played so far, and each generation's mean merit
    swept: str = ""  # the parameter of a sweep
    sweep: Sequence[SweepPoint] = ()

    @classmethod
    def of(
        cls,
        options: Options,
        experiment: Experiment,
        numbers: BrainNumbers,
        values: Mapping[str, float],
        check: Check | None,
        budget: Budget,
        stopped: bool,
        history: Sequence[tuple[int, float]] = (),
        swept: str = "",
        sweep: Sequence[SweepPoint] = (),
    ) -> "Tuned":
        changes = [
            Change(number.label, number.line, old, values.get(name, old), low, high)
            for name, number in numbers.numbers.items()
            if name == swept or not swept
            for old, low, high, _ in [number.parameter]
        ]
        return cls(
            game=options.game.name,
            by_wins=options.game.rivals,
            original=experiment.brain,
            brain=numbers.written(values),
            rivals=experiment.rivals,
            changes=changes,
            check=check,
            seed=experiment.seed,
            command=options.command("tune", experiment.seed, *(("--sweep", swept) if swept else ())),
            rounds=budget.played,
            seconds=budget.seconds_spent,
            stopped=stopped,
            history=history,
            swept=swept,
            sweep=sweep,
        )

    @property
    def parameters(self) -> dict[str, float]:
        """Numbers that read alike, as in `(a < 5) or (a < 5)`, are told apart by a count."""
        names = [change.name for change in self.changes]
        return {
            change.name
            + (f" ({before + 1})" if (before := names[:place].count(change.name)) else ""): change.new
            for place, change in enumerate(self.changes)
        }

    @property
    def title(self) -> str:
        return self.original.name + (f" against {', '.join(self.rivals)}" if self.rivals else "")

    def figure(self, merit: float) -> str:
        return f"{merit:.1%}" if self.by_wins else f"{merit:.4g}"

    @property
    def verdict(self) -> str:
        if self.brain.source == self.original.source:
            return N_("No numbers did better than the present ones, so they stay.")
        if not self.check:
            return N_("It was stopped before the new numbers could be checked.")
        before, after, gain, _, rounds = self.check
        told = (
            N_("On {rounds:,} fresh rounds the win rate went from {before} to {after}.")
            if self.by_wins
            else N_("On {rounds:,} fresh rounds the score went from {before} to {after}.")
        ).format(rounds=rounds, before=self.figure(before.merit), after=self.figure(after.merit))
        if self.by_wins and before.merit == after.merit == 1:
            return joined(
                " ", [told, N_("It already wins every round, so tune it against a stronger rival.")]
            )
        if gain.p >= SIGNIFICANCE:
            return joined(" ", [told, N_("That could be chance; a longer search may find more.")])
        if gain.value < 0:
            return joined(" ", [told, N_("That is worse, so keep the old file.")])
        gained = N_(
            "That is a gain of {size}.", size=gain_text(gain.value, gain.low, gain.high, self.by_wins)
        )
        return joined(" ", [told, gained])

    def to_json(self) -> Json:
        check = self.check
        return {
            "game": self.game,
            "brain": self.original.name,
            "against": self.rivals,
            "seed": self.seed,
            "rounds": self.rounds,
            "seconds": round(self.seconds, 1),
            "stopped": self.stopped,
            "parameters": self.parameters,
            "before": check and check.before.to_json(),
            "after": check and check.after.to_json(),
            "gain": check and round(check.gain.value, 4),
            "gain_ci95": check and [round(check.gain.low, 4), round(check.gain.high, 4)],
            "check_seed": check and check.seed,
            "check_rounds": check and check.rounds,
            "verdict": self.verdict,
            "sweep": [
                {
                    "value": value,
                    "win_rate" if self.by_wins else "score": round(merit, 4),
                    "ci95": [round(low, 4), round(high, 4)],
                }
                for value, merit, low, high in self.sweep
            ],
        }

    def report(self) -> "Report":
        from games.lab.report import Report  # these are slow to import
        from games.lab.tuning import sections

        parts = (
            [sections.sweep(self.swept, self.sweep, self.changes[0].old, self.by_wins)] if self.sweep else []
        )
        parts += [sections.before_and_after(self.check, self.by_wins)] if self.check else []
        parts.append(sections.numbers(self.changes))
        parts += [sections.search(self.history, self.by_wins)] if self.history else []
        return Report(f"Tuning {self.title}", self.verdict, self.command, parts)


def file_ending(brain: BrainFile) -> str:
    """Returns the ending for a tuned copy. One that came from another tool's XML becomes YAML."""
    return (kind_of(brain).file_format or Format.YAML).value
