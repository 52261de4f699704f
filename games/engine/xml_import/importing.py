"""Imports an XML file. Its root element says which tool made it."""

from pathlib import Path

from ai.messages import N_
from ai.schema import Location, unknown
from games.engine.errors import InputError
from games.engine.files.documents import Document, Heading, read_document
from games.engine.game import Game
from games.engine.xml_import.bindings import ImportContext
from games.engine.xml_import.btcpp import reader
from games.engine.xml_import.elements import read_xml, unwrap
from games.engine.xml_import.gaia import agent, machine, tree

_IMPORTERS = {
    "FSM_Machine": ("fsm", machine.convert),
    "BT": ("bt", tree.convert),
    "Agent": ("neural", agent.convert),
    "root": ("bt", reader.convert),
}


def import_xml(game: Game | None, source: bytes, path: Path) -> Document:
    root = read_xml(source, str(path))
    tag = next((tag for tag in _IMPORTERS if root.named(tag)), None)
    if tag is None:
        raise root.error(unknown(N_("root element"), root.tag, _IMPORTERS))
    (kind, convert), context = _IMPORTERS[tag], ImportContext(game, path)
    lines: dict[Location, int] = {(): root.line}
    body = unwrap(convert(root, context), str(path), lines)
    heading = Heading(kind=kind, game=game.name if game else None)
    document = Document(str(path), heading, body, lines, tuple(context.includes), tuple(context.warnings))
    try:
        read_document(document.to_yaml(), str(path))  # a match or a replay reads it in this way too
    except InputError:
        raise root.error("this is too large, or nested too deeply") from None
    return document
