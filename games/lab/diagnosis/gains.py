"""Puts the results of the experiments into words."""

from collections.abc import Iterator, Sequence

from ai.messages import N_, capitalised, joined
from games.engine.brains.kind import Part, WrittenPart
from games.lab.diagnosis.findings import Finding, Tried
from games.lab.diagnosis.moments import Illustrated, Moment
from games.lab.diagnosis.screening import Evidence
from games.lab.experiment import Experiment
from games.lab.experiment.gain_text import gain_text
from games.lab.intervals import Estimate, mean_of


def proved(
    experiment: Experiment, tried: Sequence[Evidence], parts: Sequence[WrittenPart]
) -> Iterator[Illustrated]:
    """Yields the confirmed gains, the largest first, and then what else the fresh rounds showed."""
    shown = [(each, finding) for each in tried if (finding := _finding(each, experiment.game.rivals))]
    shown.sort(key=lambda pair: (pair[1].gain is None, -abs(pair[0].gain.value if pair[0].gain else 0)))
    for each, finding in shown:
        trial = each.trial
        changed = trial.candidate._replace(values=dict(trial.candidate.values))  # so that it can be pickled
        setup, number = experiment.round_of(experiment.brain, *each.example)
        yield Illustrated(
            finding, Moment(setup, number, changed, _part_on(trial.used_on or trial.line, parts))
        )


def at_line(line: int | None, text: str) -> str:
    return N_("Line {line}: {text}", line=line, text=text) if line else capitalised(text)


def tried_table(tried: Sequence[Evidence]) -> list[Tried]:
    """The changes that lasted longest come first."""
    rows = []
    for each in tried:
        trial, gain, screened = each.trial, each.gain, mean_of(each.merits)
        if gain:
            verdict = "not confirmed" if not each.is_confirmed else "helps" if gain.value > 0 else "harms"
            rows.append(Tried(trial.line, trial.change, each.example[1], Estimate(*gain[:3]), verdict))
        else:
            verdict = "dropped" if each.signals.any() else "no effect"
            rows.append(Tried(trial.line, trial.change, len(each.merits), screened, verdict))
    is_final = {id(row) for row, each in zip(rows, tried, strict=True) if each.gain}
    return sorted(rows, key=lambda row: (id(row) not in is_final, -row.rounds, -(row.gain.value or 0)))


def _finding(evidence: Evidence, by_wins: bool) -> Finding | None:
    trial, gain = evidence.trial, evidence.gain
    if gain is None:
        return None
    if evidence.is_confirmed and gain.value > 0:
        cost = N_(
            "{fault}, which costs you about {size}.", fault=trial.fault, size=gain_text(*gain[:3], by_wins)
        )
        text = at_line(trial.line, joined(" ", [cost, trial.advice]))
        return Finding(text, trial.line, gain.value, (gain.low, gain.high))
    if evidence.is_confirmed and trial.sense:
        told = N_("It relies on the sense “{sense}”: with that held still, it loses about {size}.")
        return Finding(
            told.format(sense=trial.sense, size=gain_text(-gain.value, -gain.high, -gain.low, by_wins))
        )
    if evidence.comes_closer:
        told = N_("{fault}. Mending that alone wins no more rounds, but it comes closer.", fault=trial.fault)
        return Finding(at_line(trial.line, joined(" ", [told, trial.advice])), trial.line)
    return None


def _part_on(line: int | None, parts: Sequence[WrittenPart]) -> Part | None:
    """Finds the outermost of the smallest parts that include the line."""
    around = [each for each in parts if line in each.lines]
    return min(around, key=lambda each: len(each.lines)).part if around else None
