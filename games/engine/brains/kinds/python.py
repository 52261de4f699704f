"""A brain that is a Python file. The `python` package beside `brains` runs it."""

from pathlib import Path

from ai.messages import N_
from games.engine.brains.kind import BrainKind
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.files.documents import read_traits
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.match import Controller
from games.engine.python import script
from games.engine.python.controller import PythonController
from games.engine.python.spelling import misspellings
from games.engine.setup import BrainFile, Setup


class PythonKind(BrainKind):
    name, title = script.PYTHON, "Python"
    file_format, starter_suffix = Format.PYTHON, Format.PYTHON.value
    is_code = True
    shares_batches = False

    def read_file(self, game: Game, source: bytes, path: Path) -> BrainFile:
        code, place = script.read_script(source, str(path)), path.absolute()
        if code.game not in (None, game.name):
            problem = N_("{path}: its GAME is {game!r}, not {name!r}")
            raise InputError(problem, path=path, game=code.game, name=game.name)
        if code.function == script.CONTROL and not game.script_api:
            problem = N_("{path}:{line}: {name} offers no `control`; write `decide` instead")
            raise InputError(problem, path=path, line=code.line, name=game.name)
        files = folders.absolute_paths(place, *code.modules_in(place.parent))
        outline, traits = {"function": code.function}, read_traits(game.traits_schema)
        return BrainFile(formats.stem(path), self.name, source, code.about, traits, outline, files)

    def game_named_in(self, source: bytes, path: Path) -> str | None:
        return script.read_script(source, str(path)).game

    def file_warnings(self, game: Game, source: bytes, path: Path) -> list[str]:
        found = misspellings(script.read_script(source, str(path)), game.vocabulary)
        return [N_("{path}:{line}: {problem}", path=path, line=line, problem=text) for line, text in found]

    def controller(
        self, game: Game, brain: BrainFile, agents: list[int], setup: Setup, rounds: range
    ) -> Controller:
        return PythonController(game, brain, agents, setup, rounds)

    def sets_controls(self, brain: BrainFile) -> bool:
        return brain.outline.get("function") == script.CONTROL
