import pytest

from ai.messages import Message
from games.app.catalogue import load_game
from games.engine.authoring import listing
from games.engine.files import folders


@pytest.mark.parametrize("folder", ["brains", "maps", "presets"])
def test_a_shipped_description_is_a_message_and_the_same_one_in_a_users_file_is_not(folder):
    name, path = next(each for each in folders.shipped("tanks", folder).items() if each[1].suffix == ".yaml")
    folders.write_atomically(folders.home() / "tanks" / folder / "mine.yaml", path.read_bytes())
    about = {item.name: item.about for item in getattr(listing, folder)(load_game("tanks"))}
    assert about[name] == about["mine"]
    assert isinstance(about[name], Message) and not isinstance(about["mine"], Message)
