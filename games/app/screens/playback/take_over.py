"""Asks who is to have each seat from this moment of a replay on, and starts that match."""

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from pygame import FRect

from ai.messages import N_
from games.app.screens.common.questions import ask_text
from games.engine.authoring import listing
from games.engine.brains.loading import load_brain
from games.engine.errors import InputError
from games.engine.files import folders
from games.engine.game import Game
from games.engine.language import tr, translate
from games.engine.replay import Replay, descriptions
from games.engine.session import takeover
from games.engine.setup import HUMAN, BrainFile
from games.ui.actions import Action
from games.ui.dialogs import Dialog
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem
from games.ui.graphics.theme import GAP, MARGIN, PAD, ROW, Colour
from games.ui.inspector import Inspection
from games.ui.tips import draw_tips
from games.ui.view import View
from games.ui.window import Window

WIDTH, LABEL, HEAD, NOTES = 680, 220, 84, 84
STEP = ROW + GAP
MAX_PATH_LENGTH = 400
OTHER_RULES = N_(
    "This was recorded under rules version {old}, and the game now has version {new}. "
    "It can be taken over only if its commands still lead here."
)
NO_PROGRESS = N_(
    "A brain that plays on keeps its memory, and a new one starts with none. "
    "The result does not count towards your profile's progress."
)
START = N_("Play from here")
FROM_A_FILE = Action("from_a_file", N_("A brain from a file"))

PlayOn: TypeAlias = Callable[[int, Sequence[BrainFile], Inspection, Callable[[], None]], None]
"""Starts a match from a frame of the replay, with a brain for each agent. Its last argument closes this dialog."""


def _file_key(agent: int) -> str:
    return f"File {agent + 1}"  # English


@dataclass
class Seat:
    recorded: BrainFile
    own: BrainFile | None  # that brain, ready to play on; None for Python code of which there is no copy
    others: list[str]  # names and paths
    choice: int = 0  # 0 leaves the seat as it is

    @property
    def options(self) -> list[str]:
        names = [tr("a person") if name == HUMAN else name for name in (self.recorded.name, *self.others)]
        return [tr("{name} plays on", name=names[0]), *names[1:]]


class TakeOver(Dialog):
    def __init__(
        self,
        window: Window,
        view: View,
        game: Game,
        replay: Replay,
        position: int,
        inspection: Inspection,
        play_on: PlayOn,
    ) -> None:
        super().__init__(window)
        self.game, self.replay, self.position = game, replay, position
        self._view, self._inspection, self._play_on = view, inspection, play_on
        setup = replay.setup_at(position)
        brains = [item for item in listing.brains(game) if item.kind != listing.BROKEN]
        copies = [takeover.playable_copy(game, brain) for brain in setup.brains]
        # A crowd has one seat for each brain, under the number of its first agent.
        firsts = {agent.brain: number for number, agent in reversed(list(enumerate(setup.agents)))}
        self._seat_of = [firsts[agent.brain] if game.crowd else n for n, agent in enumerate(setup.agents)]
        self._agents = sorted(set(self._seat_of))
        self.seats = []
        for number in self._agents:
            agent = setup.agents[number]
            person = takeover.seats_a_person(game, setup, number) and number not in setup.humans
            suited = [item.name for item in brains if game.lineups.allows(agent.entrant, item.traits)]
            self.seats.append(Seat(setup.brain_of(number), copies[agent.brain], [HUMAN] * person + suited))
        # Users usually want to play, so they get the inspected seat, or else the first that they may have.
        free = [number for number, seat in enumerate(self.seats) if HUMAN in seat.others]
        if free and not setup.humans:
            self.seats[view.inspected if view.inspected in free else free[0]].choice = 1
        self.gui.focus_on(START)

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return WIDTH, 2 * MARGIN + HEAD + len(self.seats) * STEP + NOTES + ROW

    def contents(self, canvas: Canvas) -> None:
        when = descriptions.clock(self.position / self.replay.ticks_per_second)
        canvas.text(tr("Take over at {time}", time=when), (0, 16), theme.HEADING, face="bold")
        note = tr("The match goes on from here into a new replay. This one stays as it is.")
        canvas.text(note, (0, 54), theme.SMALL, theme.MUTED, width=canvas.width)
        for place, (agent, seat) in enumerate(zip(self._agents, self.seats, strict=True)):
            self._draw_seat(canvas, FRect(0, HEAD + place * STEP, canvas.width, ROW), agent, seat)
        text, colour = self._remark()
        notes = canvas.part((0, HEAD + len(self.seats) * STEP + GAP, canvas.width, NOTES - 2 * GAP))
        notes.paragraph(text, (0, 0), canvas.width, theme.SMALL, colour, height=notes.height)
        self.buttons(canvas, {START: self._start, N_("Cancel"): self.cancel}, self._view.accent)
        draw_tips(canvas, self.gui, {_file_key(agent): FROM_A_FILE for agent in self._agents})

    def _draw_seat(self, canvas: Canvas, row: FRect, agent: int, seat: Seat) -> None:
        canvas.sprite(emblem(self._view.agent_colour(agent)), (10, row.centery), 8)
        colour = theme.BAD if seat.own is None and not seat.choice else theme.TEXT
        people = tr("{name}'s people", name=seat.recorded.name)
        name = people if self.game.crowd else self._view.agent_name(agent)
        canvas.text(name, (28, row.centery), colour=colour, width=LABEL - 28 - PAD)
        chooser = (LABEL, row.y, row.width - LABEL - STEP, ROW)
        key = f"Seat {agent + 1}"  # English
        seat.choice = self.gui.chooser(canvas, chooser, key, seat.options, seat.choice)
        if self.gui.button(canvas, (row.right - ROW, row.y, ROW, ROW), _file_key(agent), icon=icons.FOLDER):
            accept = functools.partial(self._seat_file, seat)
            ask_text(self.window, N_("The path of a brain's file"), "", MAX_PATH_LENGTH, accept)

    def _seat_file(self, seat: Seat, path: str) -> None:
        brain = load_brain(self.game, path)
        if not brain.files:
            raise InputError("{path}: this is not a brain's file", path=path)
        if takeover.is_same(brain, seat.recorded):
            for each in self.seats:
                each.own = brain if takeover.is_same(brain, each.recorded) else each.own
            seat.choice = 0
        else:
            seat.others.append(path)
            seat.choice = len(seat.others)

    def _lacking(self) -> str:
        lacking = [seat.recorded.name for seat in self.seats if seat.own is None and not seat.choice]
        if not lacking:
            return ""
        return N_(
            "{name} is Python, and the code in a replay is never run. Point to your own copy of the same "
            "file, put it in {folder}, or give its seat to another.",
            name=lacking[0],
            folder=folders.home() / self.game.name / "brains",
        )

    def _remark(self) -> tuple[str, Colour]:
        if lacking := self._lacking():
            return translate(lacking), theme.BAD
        if self.replay.rules_version != self.game.rules_version:
            return tr(OTHER_RULES, old=self.replay.rules_version, new=self.game.rules_version), theme.WARN
        return tr(NO_PROGRESS), theme.MUTED

    def _start(self) -> None:
        if lacking := self._lacking():
            raise InputError(lacking)
        chosen = [
            load_brain(self.game, seat.others[seat.choice - 1]) if seat.choice else seat.own or seat.recorded
            for seat in self.seats
        ]
        brains = [chosen[self._agents.index(first)] for first in self._seat_of]
        self._play_on(self.position, brains, self._inspection, self.cancel)
