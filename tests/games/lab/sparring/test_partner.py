import json

import pytest

from games.app.catalogue import load_game
from games.app.cli import run
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.storage.user_data import Storage
from games.lab.sparring.demonstrations import Duel
from games.lab.sparring.handicap import handicapped
from games.lab.sparring.partner import Partner, ready_brains
from games.lab.sparring.progress import SparringProgress
from tests.games.lab.sparring.gym import TANKS, setup_of


def digest(capsys, brain):
    assert run(["match", "tanks", brain, "classic", "--rounds", "2", "--seed", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["digest"]


def test_a_match_uses_the_network_of_the_current_profile(partner, capsys):
    rookie = digest(capsys, "rookie")
    assert digest(capsys, "Sparring") == rookie
    partner.save_network(handicapped(partner.network(), 5))
    assert digest(capsys, "sparring") == digest(capsys, str(partner.folder)) != rookie
    Storage().set_setting("profile", "Alpha")
    assert Partner.of_current_profile(TANKS).folder != partner.folder
    assert digest(capsys, "sparring") == rookie


def test_a_game_with_no_network_to_start_from_offers_none():
    assert ready_brains(load_game("hexwar"), ["sparring"]) == {}


def test_only_one_person_against_the_partner_is_a_duel(tmp_path):
    assert Duel.of(setup_of("sparring", "human")) == Duel(person=1, network=0)
    namesake = tmp_path / "sparring.safetensors"
    namesake.write_bytes((folders.DATA / "tanks/brains/rookie.safetensors").read_bytes())
    for names in [("sparring", "bt"), ("human", "sparring", "bt"), ("human", str(namesake))]:
        assert Duel.of(setup_of(*names)) is None


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("card.json", b"{", "damaged"),
        ("card.json", b"[]", "damaged"),
        ("card.json", b'{"version": 1, "step": 11}', "10"),
        ("card.json", b'{"version": 2}', "newer Mindfield"),
        ("brain.safetensors", b"oops", "damaged"),
    ],
)
def test_a_damaged_file_is_named_and_kept_even_when_starting_over(partner, name, contents, cause):
    partner.save_card(SparringProgress(aim="even"))
    (partner.folder / name).write_bytes(contents)
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        partner.brain()
    assert (partner.start_over() / name).read_bytes() == contents
    assert partner.card() == SparringProgress() and partner.brain().name == "sparring"
    partner.save_card(SparringProgress())
    assert partner.start_over().name == "tanks-old-2"
