"""Runs Mindfield from a checkout, after installing what it needs into .venv. It uses the standard library only.

python run.py            open the launcher
python run.py ARGS       the same as `mindfield ARGS`
python run.py setup      install everything, for training and development
python run.py test ...   run the tests
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "mindfield-installed.txt"
PLAYING_ENDS = "# Training and development"
NEED_EVERYTHING = ("test", "train", "study", "setup")
WITHOUT_TORCH = ("qlearning", "sarsa", "evolution")  # methods of training
# When all the tests are run. Files keep their order: by default those with few, slow tests would come last.
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder")


def requirements(everything: bool) -> set[str]:
    text = (ROOT / "requirements.txt").read_text(encoding="utf-8")
    lines = (text if everything else text.partition(PLAYING_ENDS)[0]).splitlines()
    return {line.strip() for line in lines if line.strip() and not line.startswith("#")}


def needs_everything(arguments: list[str]) -> bool:
    words = " ".join(arguments).lower().replace("=", " ")
    is_light = any(f"--method {method}" in words for method in WITHOUT_TORCH)
    return bool(arguments) and arguments[0] in NEED_EVERYTHING and not is_light


def install(wanted: set[str]) -> None:
    """Progress goes to standard error, so that `--json` stays clean on a first run too."""
    installed = set(INSTALLED.read_text().splitlines()) if INSTALLED.exists() and PYTHON.exists() else set()
    if wanted <= installed:
        return
    print("Installing what Mindfield needs into .venv. This happens once.", file=sys.stderr, flush=True)
    commands = [[str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *sorted(wanted)]]
    if not installed:
        commands.insert(0, [sys.executable, "-m", "venv", str(VENV)])
    for command in commands:
        if subprocess.call(command, stdout=sys.stderr):
            sys.exit("The installation failed; the reason is above. Mend it and run this again.")
    replaced = {pin.partition("==")[0] for pin in wanted}
    kept = {pin for pin in installed if pin.partition("==")[0] not in replaced}
    INSTALLED.write_text("\n".join(sorted(kept | wanted)))


def make_importable() -> None:
    """Lets the Python in .venv import `mindfield`, `ai` and `games` from any folder.

    Python searches the folder in a .pth file last, so another copy of the code still finds its own modules.
    """
    for packages in (*VENV.glob("lib/python*/site-packages"), *VENV.glob("Lib/site-packages")):
        if not (link := packages / "mindfield.pth").exists():
            with suppress(OSError):  # the games run without it
                link.write_text(os.path.relpath(ROOT, packages) + "\n")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what tells people so)
        sys.exit("Mindfield needs Python 3.11 or later.")
    first = arguments[0] if arguments else ""
    install(requirements(needs_everything(arguments)))
    make_importable()
    if first == "setup":
        return 0
    if first == "test":
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *(arguments[1:] or IN_PARALLEL)]
    else:
        command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the child too, which decides what it means
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
