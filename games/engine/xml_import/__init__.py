"""Imports the XML of other tools. Each file becomes the same document that its YAML version would."""

from games.engine.xml_import.btcpp.export import export_tree as export_tree
from games.engine.xml_import.importing import import_xml as import_xml
