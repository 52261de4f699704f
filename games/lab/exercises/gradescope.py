"""What Gradescope reads: the results of one submission, and an autograder that writes them."""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from games.engine.files import folders
from games.engine.python.messages import OUR_PACKAGES
from games.lab.exercises import mark_sheet
from games.lab.exercises.definition import REWARDS, Exercise
from games.lab.exercises.folder import files_of
from games.lab.exercises.verdict import Verdict

_PROJECT = folders.DATA.parent / "pyproject.toml"

# Gradescope unpacks the zip in /autograder/source. The variable AUTOGRADER lets you try the scripts elsewhere.
_START = """\
#!/usr/bin/env bash
set -euo pipefail
top="${AUTOGRADER:-/autograder}"
cd "$top/source"
export MINDFIELD_HOME="$top/source/saves"
mindfield() { venv/bin/python -c "from games.app import main; main()" "$@"; }
"""
_SETUP = """\
apt-get update -qq && apt-get install -y -qq python3-pip
python3 -m pip install --quiet --target uv uv
uv/bin/uv venv --python ">=3.11" venv  # it downloads a Python if the system's is older
uv/bin/uv pip install --python venv --requirements pyproject.toml{extra}
# Compile the game now, and not for each student. The starter does not pass, so its status is 1.
mindfield exercise exercise/* exercise/*/starter{suffix} || [ $? = 1 ]
"""
_RUN = """\
# The status is 1 for an answer that does not pass, which is no fault of the autograder's.
mindfield exercise exercise/* "$top/submission" --seed {seed} --force \\
    --gradescope "$top/results/results.json" || [ $? = 1 ]
"""


def results(verdicts: Sequence[Verdict]) -> bytes:
    """If the student sent several answers, the best one counts."""
    verdict = max(verdicts, key=lambda each: (each.points, each.problem is None))
    tests = [
        {
            "name": score.question.title,
            "number": str(score.number),
            "score": score.points,
            "max_score": score.question.points,
            "output": mark_sheet.question_feedback(verdict, score),
            "visibility": "visible",
        }
        for score in verdict.scores
    ]
    leaderboard: list[dict[str, object]] = [{"name": "Points", "value": verdict.points}]
    for finding in verdict.findings:
        if finding.estimate.value is not None and not verdict.problem:
            name, value = f"{finding.trial.title}: {finding.mark.label}", round(finding.estimate.value, 4)
            order = "desc" if finding.mark.must_be == "at least" else "asc"
            leaderboard.append({"name": name, "value": value, "order": order})
    document = {"output": mark_sheet.conclusion(verdict), "tests": tests, "leaderboard": leaderboard}
    return json.dumps(document, indent=2).encode()


def autograder(exercise: Exercise, seed: int) -> bytes:
    """The zip holds this copy of Mindfield, so the service marks exactly as it does."""
    extra = " --extra train --torch-backend cpu" if exercise.terms.answer == REWARDS else ""
    scripts = {
        "setup.sh": _SETUP.format(extra=extra, suffix=exercise.starter.suffix),
        "run_autograder": _RUN.format(seed=seed),
    }
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, script in scripts.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100755 << 16  # a Unix program, also from Windows
            archive.writestr(entry, _START + script)
        for name, path in _mindfield_files():
            archive.write(path, name)
        for name, contents in files_of(exercise.folder).items():
            archive.writestr(f"exercise/{exercise.name}/{name}", contents)
    return data.getvalue()


def _mindfield_files() -> Iterator[tuple[str, Path]]:
    """They are laid out as in a checkout, although an installed copy has the data inside `games`."""
    yield _PROJECT.name, _PROJECT
    for top in (*OUR_PACKAGES, folders.DATA):
        for path in sorted(top.rglob("*")):
            is_wanted = top == folders.DATA or (
                path.suffix in (".py", ".html", ".css") and folders.DATA not in path.parents
            )
            if is_wanted and path.is_file() and "__pycache__" not in path.parts:
                yield path.relative_to(top.parent).as_posix(), path
