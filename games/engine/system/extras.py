"""Packages that playing does not need."""

import importlib.util
import sys

from games.engine.errors import InputError
from games.engine.files import folders

EXTRAS = {
    "train": ("torch", "tensorboard", "onnx"),
    "cluster": ("dask", "distributed"),
    "rl": ("gymnasium", "pettingzoo", "onnxruntime"),
    "video": ("imageio_ffmpeg",),
}
"""The modules of each extra in pyproject.toml."""


def missing(extra: str, *modules: str) -> list[str]:
    """Of `modules`, or else of all the extra's."""
    importlib.invalidate_caches()  # they may have been installed since the last look
    return [module for module in modules or EXTRAS[extra] if importlib.util.find_spec(module) is None]


def install_command(extra: str) -> list[str]:
    runner = folders.DATA.parent / "run.py"
    if runner.exists() and sys.prefix == str(runner.parent / ".venv"):
        return [sys.executable, str(runner), "setup"]
    return [sys.executable, "-m", "pip", "install", f"mindfield[{extra}]"]


def require(extra: str, *modules: str) -> None:
    if absent := missing(extra, *modules):
        command = (
            "python run.py setup"
            if "setup" in install_command(extra)
            else f'pip install "mindfield[{extra}]"'
        )
        raise InputError(
            "this needs {absent}, which is not installed: run `{command}`", absent=absent[0], command=command
        )
