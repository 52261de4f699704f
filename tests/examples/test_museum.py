import pygame
from pygame import Vector2

from examples.museum import game

STILL = Vector2()


def play(museum, seconds):
    for _ in range(round(30 * seconds)):
        if not museum.ending:
            museum.update(STILL, 1 / 30)


def test_a_guard_chases_what_it_sees_searches_and_gives_up():
    guard = game.Guard(game.ROUTES[0])
    seen, far = guard.position + Vector2(0, -150), Vector2(850, 520)
    states = []
    for thief in [far, seen, seen] + [far] * 300:
        guard.update(thief, 1 / 30)
        states += [state for state in guard.brain.active if [state] != states[-1:]]
    assert states == ["patrol", "chase", "search", "look", "patrol"]


def test_a_thief_who_stands_on_a_route_is_caught_and_one_in_the_corner_is_not():
    careless, careful = game.Museum(), game.Museum()
    careless.thief = Vector2(200, 70)
    for museum in (careless, careful):
        play(museum, 6)
    assert (careless.ending, careful.ending) == ("Caught!", "")


def test_the_window_draws_and_survives_a_mistake_in_the_file(tmp_path, monkeypatch, capsys):
    (broken := tmp_path / "guard.yaml").write_text(game.BRAIN.read_text().replace("walk_route", "walk_rout"))
    events = [pygame.Event(pygame.KEYDOWN, key=pygame.K_r), pygame.Event(pygame.QUIT)]
    thieves = []

    def flip():
        thieves.append(pygame.display.get_surface().get_at((70, 497)))
        monkeypatch.setattr(game, "BRAIN", broken)
        pygame.event.post(events.pop(0))

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame.display, "flip", flip)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests still need it
    game.main()
    assert thieves == [pygame.Color(game.THIEF)] * 2
    assert "guard.yaml:9: unknown skill 'walk_rout'" in capsys.readouterr().out
