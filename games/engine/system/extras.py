"""Packages that playing does not need."""

import importlib.util
import sys

from ai.messages import N_
from games.engine.errors import InputError
from games.engine.files import folders

EXTRAS = {
    "train": ("torch", "tensorboard", "onnx"),
    "cluster": ("dask", "distributed"),
    "rl": ("gymnasium", "pettingzoo", "onnxruntime"),
    "distill": ("sklearn",),
    "video": ("imageio_ffmpeg",),
}
"""The modules of each extra in pyproject.toml."""


def missing(extra: str, *modules: str) -> list[str]:
    """Lists those of `modules` that are not installed. By default it checks all the modules of the extra."""
    importlib.invalidate_caches()  # they may have been installed since the last look
    return [module for module in modules or EXTRAS[extra] if importlib.util.find_spec(module) is None]


def install_command(extra: str) -> list[str]:
    runner = folders.DATA.parent / "run.py"
    if runner.exists() and sys.prefix == str(runner.parent / ".venv"):
        return [sys.executable, str(runner), "setup"]
    return [sys.executable, "-m", "pip", "install", f"mindfield[{extra}]"]


def require(extra: str, *modules: str) -> None:
    if absent := missing(extra, *modules):
        in_checkout = "setup" in install_command(extra)
        command = "python run.py setup" if in_checkout else f'pip install "mindfield[{extra}]"'
        problem = N_("this needs {absent}, which is not installed: run `{command}`")
        raise InputError(problem, absent=absent[0], command=command)
