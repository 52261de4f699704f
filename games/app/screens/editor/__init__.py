"""The map editor, for any game whose view names a `MapEditor`."""

from games.app.screens.editor.page import EditorPage, open_editor

__all__ = ["EditorPage", "open_editor"]
