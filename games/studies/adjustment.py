"""`study adjustment`: how much sooner, and with how much less crowding, can the office be emptied?"""

from dataclasses import dataclass

from games.engine.files.folders import builtin
from games.evacuation.commands.adjustment_tables import before_and_after, manners
from games.evacuation.experiments.adjustment import RULES_FILE, TUNING_SEEDS, adjust
from games.evacuation.experiments.headless import HeadlessRun
from games.lab.report import Report
from games.studies.context import StudyContext

BRAIN = "formation"


@dataclass(frozen=True)
class Effort:
    generations: int
    seeds: int
    fresh_seeds: int


FULL = Effort(generations=8, seeds=TUNING_SEEDS, fresh_seeds=20)
QUICK = Effort(generations=2, seeds=1, fresh_seeds=4)


def run(context: StudyContext, effort: Effort) -> Report:
    adjusted = adjust(HeadlessRun(builtin("office"), builtin(BRAIN)), context.each, **vars(effort))
    text = (
        f"An optimiser tuned the manners of the brain `{BRAIN}` in the office. To use them, give `--rules` the file "
        f"{RULES_FILE} beside this report. `mindfield adjust` does the same for any brain and map."
    )
    command = "mindfield study adjustment" + " --quick" * (effort == QUICK)
    sections = [before_and_after(adjusted), manners(adjusted)]
    return Report("Adjustment", text, command, sections, files={RULES_FILE: adjusted.as_rules()})
