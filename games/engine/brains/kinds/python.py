"""A brain that is a Python file. The `python` package beside `brains` runs it."""

from collections.abc import Mapping
from pathlib import Path

from ai.arrays import Floats, Json
from ai.messages import N_
from ai.parameters import described
from games.engine.brains.kind import BrainKind
from games.engine.errors import InputError
from games.engine.files import folders, formats
from games.engine.files.documents import read_traits
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.match import Controller
from games.engine.python import script
from games.engine.python.controller import PythonController
from games.engine.python.parameters import WrittenTable
from games.engine.python.spelling import misspellings
from games.engine.setup import BrainFile, Setup


class PythonKind(BrainKind):
    name, title = script.PYTHON, "Python"
    file_format: Format | None = Format.PYTHON
    starter_suffix = Format.PYTHON.value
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
        outline: Json = {"function": code.function}
        if declared := WrittenTable(code, str(path)).declared:
            outline["parameters"] = described({name: each.parameter for name, each in declared.items()})
        traits = read_traits(game.traits_schema)
        return BrainFile(formats.stem(path), self.name, source, code.about, traits, outline, files)

    def write_values(self, source: bytes, name: str, values: Mapping[str, float]) -> bytes:
        return WrittenTable(script.read_script(source, name), name).written_into(source, values)

    def parameter_lines(self, brain: BrainFile) -> dict[str, int]:
        if "parameters" not in brain.outline:
            return {}
        table = WrittenTable(script.read_script(brain.source, brain.name), brain.name)
        return {name: table.value_node(name).lineno for name in table.declared}

    def game_named_in(self, source: bytes, path: Path) -> str | None:
        return script.read_script(source, str(path)).game

    def file_warnings(self, game: Game, source: bytes, path: Path) -> list[str]:
        code = script.read_script(source, str(path))
        found = misspellings(code, game.vocabulary) + WrittenTable(code, str(path)).warnings
        return [N_("{path}:{line}: {problem}", path=path, line=line, problem=text) for line, text in found]

    def controller(
        self,
        game: Game,
        brain: BrainFile,
        agents: list[int],
        setup: Setup,
        rounds: range,
        values: Mapping[str, Floats] | None = None,
    ) -> Controller:
        return PythonController(game, brain, agents, setup, rounds, values)

    def sets_controls(self, brain: BrainFile) -> bool:
        return brain.outline.get("function") == script.CONTROL
