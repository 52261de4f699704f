"""A small pygame game whose guards think with `ai`. Take every gem, and do not get caught.

python -m examples.museum.game
"""

from pathlib import Path

import pygame
from pygame import Rect, Vector2

from ai.agent import Agent

BRAIN = Path(__file__).with_name("guard.yaml")
SIZE = (900, 600)
FLOOR = Rect(20, 20, 860, 520)
CASES = [Rect(x, y, 130, 70) for x in (150, 385, 620) for y in (130, 360)]  # they block the way and the view
GEMS = [(215, 95), (450, 280), (685, 95), (450, 465), (830, 280), (685, 465)]
ROUTES = [
    [(332, 280), (332, 70), (90, 70), (90, 280)],
    [(568, 70), (568, 280), (810, 280), (810, 70)],
    [(810, 490), (810, 280), (332, 280), (332, 490)],
]
SIGHT, HALF_VIEW, RADIUS = 190, 35, 13  # pixels, degrees, pixels
TEXT, THIEF, GEM = "#e6e9f2", "#f4f6fb", "#5eead4"
STATE_COLOURS = {"patrol": "#7aa2f7", "chase": "#f7768e"}  # any other state is amber


def is_free(point: Vector2) -> bool:
    body = Rect(0, 0, 2 * RADIUS, 2 * RADIUS).move_to(center=point)
    return FLOOR.contains(body) and body.collidelist(CASES) < 0


def slide(position: Vector2, step: Vector2) -> None:
    """Moves along each axis that is free, so that a body slides along a wall."""
    for part in (Vector2(step.x, 0), Vector2(0, step.y)):
        if is_free(position + part):
            position += part


class Guard:
    def __init__(self, route: list[tuple[int, int]]) -> None:
        self.route = [Vector2(corner) for corner in route]
        self.position, self.place, self.facing = self.route[0].copy(), self.route[0].copy(), Vector2(0, -1)
        self.brain = Agent(
            BRAIN,
            senses=["sees_thief", "distance", "at_place"],
            skills=["note_place", "walk_route", "run_at_thief", "go_to_place", "turn_round"],
        )

    def update(self, thief: Vector2, seconds: float) -> None:
        """The brain chooses the skills, and the game says what each of them does."""
        skills = self.brain.tick(
            seconds,
            sees_thief=self.sees(thief),
            distance=self.position.distance_to(thief),
            at_place=self.position.distance_to(self.place) < 8,
        )
        if "note_place" in skills:
            self.place = thief.copy()
        if "walk_route" in skills:
            self.walk_route(seconds)
        if "run_at_thief" in skills:
            self.go_to(thief, 150 * seconds)
        if "go_to_place" in skills:
            self.go_to(self.place, 110 * seconds)
        if "turn_round" in skills:
            self.facing.rotate_ip(150 * seconds)

    def sees(self, point: Vector2) -> bool:
        offset = point - self.position
        angle = (self.facing.angle_to(offset) + 180) % 360 - 180
        is_hidden = any(case.clipline(self.position, point) for case in CASES)
        return offset.length() < SIGHT and abs(angle) < HALF_VIEW and not is_hidden

    def walk_route(self, seconds: float) -> None:
        before = self.position.copy()
        self.go_to(self.route[0], 70 * seconds)
        if self.position.distance_to(before) < 10 * seconds:  # it has arrived, or a case is in its way
            self.route.append(self.route.pop(0))

    def go_to(self, target: Vector2, distance: float) -> None:
        if step := self.position.move_towards(target, distance) - self.position:
            angle = (self.facing.angle_to(step) + 180) % 360 - 180
            self.facing.rotate_ip(angle / 6)
            slide(self.position, step)

    def view(self) -> list[Vector2]:
        """Returns the outline of the floor that it can see."""
        outline = [self.position]
        for angle in range(-HALF_VIEW, HALF_VIEW + 1):
            end = self.position + self.facing.rotate(angle) * SIGHT
            hits = [Vector2(hit[0]) for case in CASES if (hit := case.clipline(self.position, end))]
            outline.append(min([end, *hits], key=self.position.distance_to))
        return outline


class Museum:
    def __init__(self) -> None:
        self.thief = Vector2(70, 490)
        self.guards = [Guard(route) for route in ROUTES]
        self.gems = [Vector2(gem) for gem in GEMS]
        self.ending = ""

    def update(self, direction: Vector2, seconds: float) -> None:
        if direction:
            slide(self.thief, direction.normalize() * 175 * seconds)
        for guard in self.guards:
            guard.update(self.thief, seconds)
        self.gems = [gem for gem in self.gems if gem.distance_to(self.thief) > 2 * RADIUS]
        if any(guard.position.distance_to(self.thief) < 2 * RADIUS for guard in self.guards):
            self.ending = "Caught!"
        elif not self.gems:
            self.ending = "You have them all!"


def draw(screen: pygame.Surface, font: pygame.Font, museum: Museum) -> None:
    screen.fill("#12141f")
    pygame.draw.rect(screen, "#1d2133", FLOOR, border_radius=12)
    light = pygame.Surface(SIZE, pygame.SRCALPHA)
    light.set_clip(FLOOR)
    states = [guard.brain.active[-1] if guard.brain.active else "" for guard in museum.guards]
    colours = [pygame.Color(STATE_COLOURS.get(state, "#e0af68")) for state in states]
    for guard, colour in zip(museum.guards, colours, strict=True):
        pygame.draw.polygon(light, (*colour.rgb, 55), guard.view())
    screen.blit(light)
    for case in CASES:
        pygame.draw.rect(screen, "#343b58", case, border_radius=6)
        pygame.draw.rect(screen, "#49527a", case.inflate(-16, -16), 2, border_radius=4)
    for gem in museum.gems:
        pygame.draw.polygon(screen, GEM, [gem + side for side in ((0, -12), (9, 0), (0, 12), (-9, 0))])
    for guard, state, colour in zip(museum.guards, states, colours, strict=True):
        pygame.draw.aacircle(screen, colour, guard.position, RADIUS)
        pygame.draw.aacircle(screen, "#12141f", guard.position + guard.facing * 7, 3)
        label = font.render(state, True, colour)
        screen.blit(label, label.get_rect(center=guard.position - (0, 27)))
    pygame.draw.aacircle(screen, THIEF, museum.thief, RADIUS)
    pygame.draw.rect(screen, "#12141f", (museum.thief - (9, 6), (19, 6)), border_radius=3)  # a mask
    screen.blit(font.render(museum.ending or f"Gems left: {len(museum.gems)}", True, GEM), (24, 560))
    keys = font.render("Arrow keys: move      R: read guard.yaml and start again", True, TEXT)
    screen.blit(keys, keys.get_rect(topright=(876, 560)))


def main() -> None:
    pygame.init()
    pygame.display.set_caption("Museum")
    screen, font, clock = pygame.display.set_mode(SIZE), pygame.Font(size=24), pygame.Clock()
    museum = Museum()
    while not pygame.event.peek(pygame.QUIT):
        events = pygame.event.get(exclude=pygame.QUIT)
        if any(event.type == pygame.KEYDOWN and event.key == pygame.K_r for event in events):
            try:
                museum = Museum()
            except ValueError as mistake:  # it names the line
                print(mistake)
                museum.ending = "guard.yaml has a mistake: see the terminal"
        held, seconds = pygame.key.get_pressed(), min(clock.tick(60) / 1000, 0.05)
        direction = Vector2(
            held[pygame.K_RIGHT] - held[pygame.K_LEFT], held[pygame.K_DOWN] - held[pygame.K_UP]
        )
        if not museum.ending:
            museum.update(direction, seconds)
        draw(screen, font, museum)
        pygame.display.flip()
    pygame.quit()


if __name__ == "__main__":
    main()
