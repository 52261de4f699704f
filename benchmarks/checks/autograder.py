"""Runs an autograder's two scripts in a scratch folder, laid out as Gradescope's specification says.

It needs Debian or Ubuntu and root, since setup.sh installs packages.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from games.app.cli import run
from games.lab.exercises.definition import load_exercise
from tests.games.lab.exercises.course import answer_to


def main(name: str = "path") -> None:
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch)
        run(["exercise", name, "--autograder", str(top / "grader.zip")])
        shutil.unpack_archive(top / "grader.zip", top / "source")
        Path(shutil.copy(top / "source/run_autograder", top)).chmod(0o755)
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        environment |= {"AUTOGRADER": scratch, "PATH": os.defpath}
        subprocess.run(["bash", "source/setup.sh"], cwd=top, env=environment, check=True)
        (top / "results").mkdir()
        for file in (answer_to(name), load_exercise(name).starter):
            (top / "submission").mkdir()
            shutil.copy(file, top / "submission")
            began = time.perf_counter()
            subprocess.run(
                ["./run_autograder"], cwd=top, env=environment, check=True, stdout=subprocess.DEVNULL
            )
            results = json.loads((top / "results/results.json").read_bytes())
            scores = [test["score"] for test in results["tests"]]
            print(f"{results['output']} Scores {scores}, in {time.perf_counter() - began:.1f} s.")
            shutil.rmtree(top / "submission")


if __name__ == "__main__":
    main(*sys.argv[1:])
