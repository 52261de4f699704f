"""The shipped maps, presets and enemies."""

import numpy as np
import pytest

from games.engine.brains.seating import new_match
from games.engine.files import folders
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.squad.game import Squad
from games.squad.rules import ENEMIES, SEATS

GAME = Squad()
MAPS = ("courtyard", "foundry", "glacier")


def test_there_are_three_arenas():
    assert set(folders.named_files("squad", "maps")) == {*MAPS, "run"}


def test_each_preset_is_harder_than_the_last_in_every_respect():
    rows = []
    for preset in ("easy", None, "hard", "nightmare"):
        world = GAME.create(build_setup(GAME, Request(seed=0, rules=preset)), range(1))
        enemy, rules = world.soldiers[0, SEATS.index("gunner")], world.rules
        rising = [enemy[field] for field in ("energy", "speed", "damage", "memory")]
        falling = [enemy["spread"], enemy["reload"], rules.enemy_respawn, rules.cover_lasts]
        rows.append([*rising, rules.supply_respawn, rules.cover_respawn, *np.negative(falling)])
    assert (np.diff(rows, axis=0) > 0).all()


@pytest.mark.parametrize("arena", MAPS)
def test_the_enemies_fight_each_in_its_own_way(arena):
    match = new_match(GAME, build_setup(GAME, Request(("loyal", "stoic"), arena, seed=1)), range(24))
    samples = []
    while match.tick < 60 * 45:
        match.step()
        if match.tick % 30 == 0:
            samples.append((match.world.readings.copy(), match.world.soldiers.copy()))
    readings, soldiers = (np.concatenate(part) for part in zip(*samples, strict=True))
    cover, distance, speed = {}, {}, {}
    for enemy in ENEMIES:
        sensed, body = readings[:, SEATS.index(enemy)], soldiers[:, SEATS.index(enemy)]
        fighting = (sensed["enemy_visible"] > 0) & (body["energy"] > 0)
        cover[enemy], distance[enemy] = (
            sensed[name][fighting].mean() for name in ("in_cover", "enemy_distance")
        )
        speed[enemy] = np.abs(body["velocity"][fighting]).mean()
    assert (min(distance, key=distance.get), max(distance, key=distance.get)) == ("brute", "sniper")
    assert (min(speed, key=speed.get), max(speed, key=speed.get)) == ("sniper", "scout")
    assert min(cover["gunner"], cover["sniper"]) > 0.15
    assert cover["scout"] > cover["brute"]
