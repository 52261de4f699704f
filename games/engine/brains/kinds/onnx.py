"""A brain that is an `.onnx` file. Its graph runs in a process of its own."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ai.arrays import Floats, Json, Mask
from ai.brain import BrainFactory, Vocabulary
from ai.messages import N_
from ai.neural.onnx_policy import ExportMetadata, OnnxPolicy, policy_of
from games.engine.brains import networks
from games.engine.brains.kinds.neural import NetworkKind
from games.engine.controllers import BrainController
from games.engine.errors import errors_in
from games.engine.faults import Fault
from games.engine.files import folders, formats
from games.engine.files.documents import read_traits
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.python.limits import Limits
from games.engine.python.messages import Stop
from games.engine.python.onnx_process import GraphStoppedError, RemoteSession, open_session
from games.engine.python.splitting import Strikes, TooManyRoundsError
from games.engine.setup import BrainFile, Setup
from games.engine.system import extras


class OnnxKind(NetworkKind):
    name, title = "onnx", N_("ONNX network")
    file_format = Format.ONNX
    shares_batches = False  # since it may forfeit

    def read_file(self, game: Game, source: bytes, path: Path) -> BrainFile:
        with errors_in(path):
            policy, notes = _read(game, source)
            traits = read_traits(game.traits_schema, notes.get("traits"))
        about = str(notes.get("about") or N_("A network in ONNX format."))
        files = folders.absolute_paths(path)
        return BrainFile(formats.stem(path), self.name, source, about, traits, policy.outline(), files)

    def game_named_in(self, source: bytes, path: Path) -> str | None:
        """Only a file that Mindfield exported names its game."""
        with errors_in(path):
            return str(label.notes.get("game") or "") if (label := ExportMetadata.of(_open(source))) else None

    def factory(self, game: Game, brain: BrainFile, names: Vocabulary | None = None) -> BrainFactory:
        with errors_in(brain.name):
            return _read(game, brain.source)[0]

    def controller(
        self,
        game: Game,
        brain: BrainFile,
        agents: list[int],
        setup: Setup,
        rounds: range,
        values: Mapping[str, Floats] | None = None,
    ) -> Controller:
        by_agent = {name: by_row.repeat(len(agents)) for name, by_row in (values or {}).items()}
        return OnnxController(self.factory_with(game, brain, by_agent), brain, agents, setup, rounds)


class OnnxController(BrainController):
    """A graph that passes a limit forfeits the round, as a Python brain does."""

    def __init__(
        self, factory: BrainFactory, brain: BrainFile, agents: Sequence[int], setup: Setup, rounds: range
    ) -> None:
        super().__init__(factory, agents, setup, rounds)
        self._name, self._strikes = brain.name, Strikes(brain)

    def control(self, match: Match, deciding: Mask) -> bool:
        if not (fault := self._strikes.final_fault()):
            try:
                return super().control(match, deciding)
            except GraphStoppedError as error:
                if len(match.rounds) > 1:  # one run serves them all, so nobody knows yet whose fault it is
                    fitting = None if error.stop == Stop.MEMORY else 1
                    raise TooManyRoundsError(self._name, str(error), fitting) from None
                fault = Fault(self._name, str(error), "", costly=True)
                self._strikes.add(fault)
                if match.non_blocking:  # a window has no summary at the end
                    fault.report()
        for slot in self.slots[deciding.take(self.slots)].tolist():
            row, agent = divmod(slot, self._row_length)
            match.forfeit(row, agent, fault)
        return True


def _open(source: bytes) -> RemoteSession:
    extras.require("rl", "onnxruntime")
    return open_session(source, Limits.current())


def _read(game: Game, source: bytes) -> tuple[OnnxPolicy, Json]:
    session = _open(source)
    notes = label.notes if (label := ExportMetadata.of(session)) else {}
    networks.require_game(game, notes)
    return policy_of(session, game.vocabulary), notes
