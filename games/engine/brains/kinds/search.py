"""`kind: search`: a brain that plans a whole turn, and then gives the plan's commands one by one."""

import collections
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from ai.arrays import Json, Mask
from ai.brain import BrainFactory, Vocabulary
from ai.messages import N_
from ai.schema import Location, Schema, parse
from ai.search import Budget, Node, Plan, Search, SearchGenerator, Step
from games.engine.brains.changes import Change, Editor
from games.engine.brains.kind import NEEDS_GAME, BrainKind
from games.engine.game import Game
from games.engine.match import Controller, Match
from games.engine.setup import BrainFile, Setup
from games.engine.world import SearchState

SEARCH = "search"  # the kind's name, and its key in an agent's thoughts
SLICE = 0.003  # seconds of each frame that a window gives to thinking
OPTIONS_SHOWN = 6
LEVELS_SHOWN = 2  # of a game tree: the turns and the replies


class SearchKind(BrainKind):
    name, title = SEARCH, N_("search")
    shares_batches = False

    def refusal(self, game: Game | None) -> str | None:
        if game is None:
            return NEEDS_GAME.format(kind=self.name)
        reason = N_("a search tries moves on a copy of the game, and {game} offers no such copy")
        return None if game.search_schema else reason.format(game=game.name)

    def schema_in(self, game: Game | None) -> type[Schema] | None:
        return game.search_schema if game else None

    def parse(self, body: Json, vocabulary: Vocabulary, game: Game | None) -> BrainFactory:
        """A search has an outline, as a factory does, but `controller` runs it in a way of its own."""
        return cast(BrainFactory, parse(cast(type[Search], self.schema_in(game)), body))

    def controller(
        self,
        game: Game,
        brain: BrainFile,
        agents: list[int],
        setup: Setup,
        rounds: range,
        values: object = None,
    ) -> Controller:
        return SearchController(cast(Search, self.factory(game, brain)), agents)

    def changes(self, game: Game, brain: BrainFile) -> Iterable[Change]:
        """Moves each number that the file gives, such as its budget or a weight."""
        editor = Editor(brain, game.vocabulary)
        written = cast(Search, self.factory(game, brain)).model_dump(exclude_unset=True)
        for at, value in _settings(written):
            yield from editor.setting_changes(at, whole=isinstance(value, int))

    def sets_controls(self, brain: BrainFile) -> bool:
        return True


def _settings(table: Json, at: Location = ()) -> Iterator[tuple[Location, object]]:
    for key, value in table.items():
        yield from _settings(value, (*at, key)) if isinstance(value, dict) else [((*at, key), value)]


class SearchInProgress:
    """One search, which may be spread over several frames. The plan does not depend on how it is spread."""

    def __init__(self, search: Search, start: SearchState) -> None:
        self.budget = Budget(search.budget)
        self.plan: Plan[SearchState] | None = None
        self._steps: SearchGenerator[Plan[SearchState]] = search.think(start, self.budget)

    def continue_search(self, non_blocking: bool) -> Plan[SearchState] | None:
        """Returns the plan. With `non_blocking` it may stop early and return None, and must then be called again."""
        deadline = time.perf_counter() + SLICE
        while self.plan is None:
            try:
                next(self._steps)
            except StopIteration as finished:
                self.plan = finished.value
            if non_blocking and time.perf_counter() >= deadline:
                break
        return self.plan


@dataclass
class _Turn:
    """One agent's search and plan in one round."""

    pending: SearchInProgress | None = None
    plan: Plan[SearchState] | None = None
    labels: list[str] = field(default_factory=list)  # one for each of the plan's steps
    tree: Json = field(default_factory=dict)  # the part of its thoughts that holds the game tree, if any
    simulated: int = 0  # how many moves were tried to find the plan
    # The plan's commands that are still to give, each with the number of its step.
    commands_left: collections.deque[tuple[int, Sequence[int]]] = field(default_factory=collections.deque)
    step: int = 0  # the step of the latest command; one past the last step is the end of the turn
    given: Sequence[int] = ()  # the latest command


class SearchController(Controller):
    def __init__(self, search: Search, agents: Sequence[int]) -> None:
        self.agents = list(agents)
        self._search = search
        self._turns: dict[tuple[int, int], _Turn] = collections.defaultdict(_Turn)  # by row and agent

    def control(self, match: Match, deciding: Mask) -> bool:
        slots = [(row, agent) for agent in self.agents for row in deciding[:, agent].nonzero()[0].tolist()]
        if not all(self._prepare(match, row, agent) for row, agent in slots):
            return False
        for slot in slots:
            turn = self._turns[slot]
            turn.step, turn.given = turn.commands_left.popleft()
            match.commands[slot] = turn.given
        return True

    def _prepare(self, match: Match, row: int, agent: int) -> bool:
        """Searches if the plan has run out, and returns whether there is a command to give."""
        turn = self._turns[row, agent]
        if turn.given and list(turn.given) != match.commands[row, agent].tolist():
            turn.commands_left.clear()  # a recording has overruled the plan
        turn.given = ()
        if not turn.commands_left:
            if turn.pending is None:
                turn.pending = SearchInProgress(self._search, match.world.search_state(row, self._search))
            if plan := turn.pending.continue_search(match.non_blocking):
                turn.plan, turn.simulated, turn.pending = plan, turn.pending.budget.spent, None
                turn.labels = [step.state.describe(step.chosen.move)["label"] for step in plan.steps]
                turn.tree = {"game_tree": tree_shown(plan.tree, LEVELS_SHOWN)} if plan.tree else {}
                moves = [*((step.state, step.chosen.move) for step in plan.steps), (plan.end, None)]
                for number, (state, move) in enumerate(moves):
                    turn.commands_left.extend((number, command) for command in state.commands(move))
        return bool(turn.commands_left)

    def thoughts(self, row: int, agent: int) -> Json:
        turn = self._turns[row, agent]
        if turn.plan is None:
            return {}
        steps = turn.plan.steps
        step = steps[turn.step] if turn.step < len(steps) else None
        return turn.tree | {
            "why": step.state.explain(step.chosen.move) if step else turn.plan.end.explain(None),
            SEARCH: {
                "simulated": turn.simulated,
                "step": turn.step,
                "plan": turn.labels,
                "options": options_shown(step) if step else [],
            },
        }


def tree_shown(node: Node, levels: int) -> Json:
    return {
        "value": round(node.value, 2),
        "bound": node.bound,
        "best": node.move,
        "depth": node.depth,
        "from_table": node.from_table,
        "tried": len(node.children),
        "pruned": list(node.pruned),
        "children": [[move, tree_shown(child, levels - 1)] for move, child in node.children if levels],
    }


def options_shown(step: Step[SearchState]) -> list[Json]:
    """Describes the chosen move, and then the best of the others."""
    others = sorted((option for option in step.options if option != step.chosen), key=lambda each: -each.gain)
    return [
        step.state.describe(option.move) | {"gain": round(option.gain, 2)}
        for option in [step.chosen, *others][:OPTIONS_SHOWN]
    ]
