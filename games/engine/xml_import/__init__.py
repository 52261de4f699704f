"""Files from other tools. Each becomes the same document as its twin in YAML would, with its own lines."""

from games.engine.xml_import.btcpp_export import export_tree as export_tree
from games.engine.xml_import.importing import read_foreign as read_foreign
