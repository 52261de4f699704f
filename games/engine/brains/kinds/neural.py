"""`kind: neural`: a trained `.safetensors` file, or the YAML spec of one."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from ai.arrays import Json
from ai.brain import BrainFactory, Vocabulary
from ai.messages import N_, joined
from ai.named_numbers import Numbers
from ai.neural import Model, Spec
from games.engine.brains import networks
from games.engine.brains.kind import BrainKind, Exported, counted
from games.engine.brains.kinds.held_senses import HeldSenses
from games.engine.errors import errors_in
from games.engine.files import formats
from games.engine.files.documents import Document
from games.engine.files.formats import Format
from games.engine.game import Game
from games.engine.language import tr
from games.engine.setup import BrainFile
from games.engine.system import extras


class NetworkKind(BrainKind):
    """What our own networks and ONNX files have in common."""

    def senses_to_hold(self, brain: BrainFile) -> Sequence[str]:
        return list(brain.outline["inputs"])

    def factory_with(self, game: Game, brain: BrainFile, values: Numbers) -> BrainFactory:
        return HeldSenses(self.factory(game, brain), values) if values else self.factory(game, brain)

    def sets_controls(self, brain: BrainFile) -> bool:
        return any(output["from"] is not None for output in brain.outline.get("outputs", ()))

    def uses_skills(self, brain: BrainFile) -> bool:
        return any(output["from"] is None for output in brain.outline.get("outputs", ()))

    def has_text(self, brain: BrainFile) -> bool:
        return False


class TrainedKind(NetworkKind):
    """What the brains that `train` makes have in common: networks and Q-tables."""

    file_format = Format.NETWORK
    is_trained = True

    def read_document(self, game: Game, document: Document, source: bytes, path: Path) -> BrainFile:
        return networks.brain_of_spec(game, document, path)

    def read_file(self, game: Game, source: bytes, path: Path) -> BrainFile:
        return networks.read_model(game, source, path)

    def game_named_in(self, source: bytes, path: Path) -> str | None:
        with errors_in(path):
            return str(networks.trained_from(source).notes.get("game") or "")

    def document_warnings(self, game: Game | None, document: Document) -> list[str]:
        spec = networks.read_spec(game, document)
        with document.locate_errors():
            return [*map(document.remark, networks.spec_warnings(game, spec))]

    def factory(self, game: Game, brain: BrainFile, names: Vocabulary | None = None) -> BrainFactory:
        return networks.read_policy(game, brain.source, brain.name)

    def is_editable(self, brain: BrainFile) -> bool:
        """A brain that came from a spec is edited there."""
        return bool(brain.files) and formats.claimed_by(Path(brain.files[0])) is not Format.NETWORK


class NeuralKind(TrainedKind):
    name, title, schema = networks.NEURAL, N_("neural network"), Spec
    more_starters = MappingProxyType({"evolution": N_("evolved network")})

    def imitation_spec(self, game: Game, brain: BrainFile) -> Spec:
        own = Model.from_bytes(brain.source).spec
        return Spec(inputs=own.inputs, outputs=own.outputs).completed(game.vocabulary)

    def size(self, brain: BrainFile) -> str:
        weights = Model.from_bytes(brain.source).without_critic().weights.values()
        return counted(sum(array.size for array in weights), "weight")

    def activity(self, thoughts: Json, outline: Json, output: int) -> str:
        known = min(len(thoughts.get("outputs", ())), len(outline["outputs"]))
        return output_label(thoughts, outline, output) if output < known else ""

    def explain(
        self, thoughts: Json, outline: Json, senses: Mapping[str, float], skills: Sequence[Collection[str]]
    ) -> list[str]:
        odds = []
        answers = zip(outline["outputs"], thoughts.get("outputs", ()), strict=False)
        for place, (output, answer) in enumerate(answers):
            if (taken := option_taken(thoughts, place)) is None:
                odds.append(f"{output['name']} {answer}")
            else:
                odds.append(joined(" ", [option_label(output, taken), f"{answer[taken]}%"]))
        return [N_("Its network gave {outputs}", outputs=joined(", ", odds))] if odds else []

    def export(self, game: Game, brain: BrainFile, path: Path) -> Exported | None:
        model, is_trained = Model.from_bytes(brain.source), not brain.name.endswith(networks.UNTRAINED)
        if formats.claimed_by(path) is Format.YAML:
            warning = f"{path} gets the network's spec, and none of its weights" if is_trained else ""
            return Exported(networks.spec_yaml(game, model.spec, brain.about), warning)
        if formats.claimed_by(path) is not Format.ONNX:
            return None
        extras.require("train", "onnx")
        from ai.neural.onnx_export import to_onnx

        name = brain.name.removesuffix(networks.UNTRAINED)
        warning = "" if is_trained else f"{name} has not been trained, so {path} acts at random"
        return Exported(to_onnx(model), warning)


def option_taken(thoughts: Json, output: int) -> int | None:
    """Returns the option that an output chose, or None if the output is continuous."""
    answer = thoughts["outputs"][output]
    if not isinstance(answer, list):
        return None
    return int(thoughts["taken"][output]) if "taken" in thoughts else answer.index(max(answer))


def answer_of(thoughts: Json, outline: Json, output: int) -> str:
    """Returns the chosen option as text, or the value of a continuous output."""
    if (taken := option_taken(thoughts, output)) is None:
        return f"{thoughts['outputs'][output]:z.2f}"
    return _option(outline["outputs"][output], taken)


def option_label(output: Json, option: int) -> str:
    """Names an option so that it makes sense without the output's name beside it."""
    if output["from"] is not None:
        return f"{output['name']} {_option(output, option)}"
    return _option(output, option) if option else tr("no {name}", name=output["name"])


def output_label(thoughts: Json, outline: Json, output: int) -> str:
    """Names the chosen option, or says in which third of its range a continuous value lies."""
    about, taken = outline["outputs"][output], option_taken(thoughts, output)
    if taken is not None:
        return option_label(about, taken)
    share = (thoughts["outputs"][output] - about["from"]) / (about["to"] - about["from"])
    if 1 / 3 <= share <= 2 / 3:
        return tr("{name} middling", name=about["name"])
    return tr("{name} low", name=about["name"]) if share < 1 / 3 else tr("{name} high", name=about["name"])


def _option(output: Json, option: int) -> str:
    name: str = output["options"][option]
    return name if output["from"] is None else f"{round(float(name), 2):g}"
