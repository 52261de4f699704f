"""Tells XML formats apart by their root element."""

from collections.abc import Callable
from pathlib import Path

from ai.arrays import Json
from ai.messages import N_
from ai.schema import Location, unknown
from games.engine.errors import InputError
from games.engine.files.documents import Document, Heading, read_document
from games.engine.game import Game
from games.engine.xml_import import btcpp, gaia_agent, gaia_machine, gaia_tree
from games.engine.xml_import.elements import Element, read_xml
from games.engine.xml_import.translation import Translation, unwrap

_IMPORTERS: dict[str, tuple[str, Callable[[Element, Translation], Json]]] = {
    "FSM_Machine": ("fsm", gaia_machine.translate),
    "BT": ("bt", gaia_tree.translate),
    "Agent": ("neural", gaia_agent.translate),
    "root": ("bt", btcpp.translate),
}


def read_foreign(game: Game | None, source: bytes, path: Path) -> Document:
    root = read_xml(source, str(path))
    tag = next((tag for tag in _IMPORTERS if root.named(tag)), None)
    if tag is None:
        raise root.error(unknown("root element", root.tag, _IMPORTERS))
    (kind, translate), translation = _IMPORTERS[tag], Translation(game, path)
    lines: dict[Location, int] = {(): root.line}
    body = unwrap(translate(root, translation), str(path), lines)
    heading = Heading(kind=kind, game=game.name if game else None)
    document = Document(
        str(path), heading, body, lines, tuple(translation.includes), tuple(translation.warnings)
    )
    try:
        read_document(document.to_yaml(), str(path))  # as a match and a replay will
    except InputError:
        raise root.error(N_("this is too large, or nested too deeply")) from None
    return document
