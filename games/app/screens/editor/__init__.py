"""The map editor, for any game whose view names a `MapEditor`."""

from games.app.screens.editor.page import EditorPage as EditorPage
from games.app.screens.editor.page import open_editor as open_editor
