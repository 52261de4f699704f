"""The playground's screen: the list of demos, the pond and the sliders."""

import pygame
from pygame import FRect

from ai.messages import N_
from ai.steering.vectors import length, truncate
from games.app.screens.common import logo
from games.app.screens.playground import sliders
from games.app.screens.playground.demos import DEMOS, RunningDemo
from games.app.screens.playground.forces import BEHAVIOURS
from games.app.screens.playground.picture import BODY_ARROWS, Picture
from games.app.screens.playground.pond import HEIGHT, WIDTH
from games.engine.language import tr, trn
from games.ui import actions
from games.ui.actions import Action
from games.ui.dialogs import Waiting
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.particles import Particles
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW, SMALL
from games.ui.sound import Tone
from games.ui.window import Scene, Window

POND = FRect(212, logo.TOP + 56, 720, 720 * HEIGHT / WIDTH)
SIDE = FRect(POND.right + PAD, logo.TOP, logo.WIDTH - MARGIN - POND.right - PAD, POND.bottom - logo.TOP)
LURE_SPEED = 12.0  # metres a second, by keys or stick
LET_GO = 6.0  # seconds after which a lure that keys or a stick have left goes its own way again
PLOP = (Tone("sine", 520, 160, 0.14, 0.35), Tone("noise", 2400, 500, 0.2, 0.12))

PREVIOUS = Action("playground.previous", N_("Previous"), (pygame.KSCAN_Q,), pad=(actions.PAD_LEFT_BUMPER,))
NEXT = Action("playground.next", N_("Next"), (pygame.KSCAN_E,), pad=(actions.PAD_RIGHT_BUMPER,))
SPLASH = Action("playground.splash", N_("Splash"), (pygame.KSCAN_SPACE,), pad=(actions.PAD_Y,))
ROCK = Action("playground.rock", N_("Rock"), (pygame.KSCAN_R,), pygame.BUTTON_RIGHT, (actions.PAD_X,))

_HELP = {
    "mouse": N_("Point to lead.  Click a fish to watch it, or the water to splash.  Right click: a rock."),
    "keys": N_("{move} leads.  {splash} splashes.  {rock}: a rock.  {fish}: next fish.  {turn}: exhibits."),
    "pad": N_("The right stick leads.  Y splashes.  X: a rock.  Bumpers: another exhibit."),
}


def open_playground(window: Window) -> None:
    def warm_up() -> None:
        for demo in DEMOS.values():
            RunningDemo(demo).advance(0.1)

    window.push(Waiting(window, N_("Filling the pond"), warm_up, lambda _: window.push(Playground(window))))


class Playground(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.frozen = self.all_arrows = False
        self._ripples, self._camera = Particles(), Camera(shakes=False)
        self._camera.fit((0, 0, WIDTH, HEIGHT), ((0, 0), POND.size))
        self.open(N_("Flocking"))

    def open(self, name: str) -> None:
        self.name, self.running, self.watched = name, RunningDemo(DEMOS[name]), 0
        self._picture = Picture(self.running)
        self._held: tuple[str, int] | None = None  # the pond's array and the index of what is being dragged
        self._idle = LET_GO
        self.gui.focus_on(name)

    def frame(self, canvas: Canvas, dt: float) -> None:
        canvas = logo.centred(canvas)
        self._draw_list(canvas)
        canvas.panel(SIDE, radius=PAD)
        self._draw_buttons(canvas)
        sliders.draw(canvas.part(SIDE.inflate(-2 * PAD, -2 * PAD)), self.gui, self.running, self.watched)
        water = canvas.part(POND)
        self._handle_input(water, max(dt, 1e-3))
        if self.frozen:
            self.running.think()
        else:
            self.running.advance(dt)
        self.watched %= len(self.running.wanted)
        self._picture.draw(water, self.watched, self.all_arrows)
        self._ripples.update(dt)
        self._ripples.draw(water, self._camera)
        self._draw_legend(water)
        canvas.round_corners(POND, theme.BACKGROUND, PAD)
        canvas.paragraph(tr(self.running.demo.line), (POND.x, logo.TOP), POND.width, height=POND.y - logo.TOP)
        canvas.text(self._help(), (POND.x, POND.bottom + 22), SMALL, theme.MUTED, width=SIDE.right - POND.x)
        logo.page_head(self, canvas, N_("Steering playground"))

    def _help(self) -> str:
        """It names the keys as this keyboard has them."""
        key = self.input.key_name
        move = "".join(map(key, (actions.UP, actions.LEFT, actions.DOWN, actions.RIGHT)))
        keys = {"splash": key(SPLASH), "rock": key(ROCK), "fish": key(actions.NEXT_AGENT)}
        return tr(_HELP[self.input.device], move=move, turn=f"{key(PREVIOUS)}, {key(NEXT)}", **keys)

    def _draw_list(self, canvas: Canvas) -> None:
        names, step = list(DEMOS), (SIDE.height + 4) / len(DEMOS)
        for place, name in enumerate(names):
            area = (MARGIN, logo.TOP + place * step, POND.x - PAD - MARGIN, step - 4)
            if self.gui.button(canvas, area, tr(name), theme.ACCENT if name == self.name else None):
                self.open(name)
        if turn := self.input.pressed(NEXT) - self.input.pressed(PREVIOUS):
            self.open(names[(names.index(self.name) + turn) % len(names)])

    def _draw_buttons(self, canvas: Canvas) -> None:
        def switch(place: int, label: str, on: bool) -> bool:
            area = (SIDE.x + place * (SIDE.width + GAP) / 2, MARGIN, (SIDE.width - GAP) / 2, ROW)
            return on != self.gui.button(canvas, area, label, theme.ACCENT if on else None)

        self.all_arrows = switch(0, tr("All forces"), self.all_arrows)
        self.frozen = switch(1, tr("Freeze"), self.frozen) != self.input.pressed(actions.FREEZE)
        foot = (SIDE.x + PAD, SIDE.bottom - PAD - 34, SIDE.width - 2 * PAD, 34)
        if self.gui.button(canvas, foot, tr("Reset")):
            self.open(self.name)

    def _draw_legend(self, water: Canvas) -> None:
        active = [BEHAVIOURS[name] for name, weight in self.running.weights.items() if weight]
        behaviours = {each.label: each.colour for each in active}
        x, y = 12.0, water.height - 15
        water.fill(theme.fade(theme.INK, 0.6), (0, y - 15, water.width, 30))
        for name, colour in (BODY_ARROWS | (behaviours if len(self.running.weights) > 1 else {})).items():
            x = water.text(tr(name).lower(), (x, y), SMALL - 2, colour, face="bold").right + 12
        if len(self.running.pond.rocks) or len(self.running.pond.bank):
            water.panel((water.width - 122, 10, 112, 28), theme.fade(theme.INK, 0.6))
            bumps = trn("{count} bump", "{count} bumps", self.running.pond.bumps)
            water.text(bumps, (water.width - 66, 23), SMALL, anchor="center", face="bold")

    def _handle_input(self, water: Canvas, dt: float) -> None:
        pond, pointer = self.running.pond, self.input.pointer(water)
        pointing = self.input.device == "mouse" and water.rect.collidepoint(pointer)
        place = complex(*self._camera.to_world(pointer))
        push = self.input.direction(actions.UP, actions.DOWN, actions.LEFT, actions.RIGHT)
        push += self.input.pad().right_stick
        self._idle = 0 if push else self._idle + dt
        if pointing:
            pond.move_lure(pond.lure + (place - pond.lure) * min(20 * dt, 1), dt)
        elif self._idle < LET_GO:
            pond.move_lure(pond.lure + truncate(complex(*push), 1.0) * LURE_SPEED * dt, dt)
        elif not self.frozen:
            pond.move_lure(pond.lure + truncate(self.running.lure_route - pond.lure, 7 * dt), dt)
        if self._idle < LET_GO and not pointing and not self.running.demo.lure:
            water.circle(theme.WHITE, self._camera.to_screen((pond.lure.real, pond.lure.imag)), 6, 2)
        self.watched += self.input.pressed(actions.NEXT_AGENT)
        if self.input.pressed(ROCK) and (pointing or self.input.device != "mouse"):
            pond.toggle_rock(place if pointing else pond.lure)
            self._plop()
        clicked = pointing and self.input.pressed(actions.CLICK)
        if self.input.pressed(SPLASH) or (clicked and not self._grab(place)):
            pond.splash()
            self._plop()
        if not self.input.held(actions.CLICK) or self.input.pressed(ROCK):
            self._held = None
        elif self._held and pointing:
            (pond.rocks if self._held[0] == "rock" else pond.buoys)[self._held[1]] = place

    def _grab(self, place: complex) -> bool:
        """Takes hold of a rock or a buoy, or watches a fish. Says whether there was one."""
        pond = self.running.pond
        to_buoys, to_fish = length(pond.buoys - place), length(pond.positions - place)
        if "follow_path" in self.running.weights and to_buoys.min() < 1:
            self._held = "buoy", int(to_buoys.argmin())
        elif (rock := pond.rock_at(place)) is not None:
            self._held = "rock", rock
        elif to_fish.min() < 0.9:
            self.watched = int(to_fish.argmin())
        else:
            return False
        return True

    def _plop(self) -> None:
        lure = self.running.pond.lure
        self.window.speaker.play(PLOP)
        for radius in (2.5, 5):
            self._ripples.ring((lure.real, lure.imag), theme.WHITE, radius, 0.7)
