"""Private copies of a brain's files, which serve as its working folder."""

from collections.abc import Mapping
from pathlib import Path


class Copies:
    """They lie in the scratch folder, each under the number of its round."""

    def __init__(self, scratch: str, files: Mapping[str, bytes]) -> None:
        self._scratch, self._files = scratch, files
        self._folders: dict[int, str] = {}

    def folder(self, number: int) -> str:
        """Makes the copy when it is first asked for."""
        if number not in self._folders:
            self._folders[number] = str(Path(self._scratch, str(number)))
            for place, contents in self._files.items():
                path = Path(self._folders[number], place)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(contents)
        return self._folders[number]
