import random
import re
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ai.search import Budget, Search, alpha_beta, conclude, expectimax, minimax


@dataclass
class Tree:
    """Nested lists, whose leaves are values. The players take turns."""

    here: object
    path: tuple = ()

    @property
    def seat(self):
        return len(self.path) % 2

    def clone(self):
        return replace(self)

    def legal(self):
        return range(len(self.here)) if isinstance(self.here, list) else []

    def apply(self, move):
        self.here, self.path = self.here[move], (*self.path, move)

    def key(self):
        return self.path


def leaf(state):
    return 0 if isinstance(state.here, list) else state.here


TEXTBOOK = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]


def test_minimax_expects_the_worst_and_expectimax_the_mean():
    worst = minimax(Tree(TEXTBOOK), 2, leaf)
    assert (worst.value, worst.move, [child.value for _, child in worst.children]) == (3, 0, [3, 2, 2])
    mean = expectimax(Tree([[3, 3], [0, 10]]), 2, leaf)
    assert (mean.value, mean.move) == (5, 1)
    weighted = expectimax(Tree([[3, 3], [0, 10]]), 2, leaf, chances=lambda state: [4, 1])
    assert (weighted.value, weighted.move, weighted.children[1][1].value) == (3, 0, 2)


def test_alpha_beta_prunes_the_replies_to_a_move_that_is_already_worse():
    root = alpha_beta(Tree(TEXTBOOK), 2, leaf)
    found = [(node.value, node.bound, list(node.pruned)) for _, node in root.children]
    assert found == [(3, "exact", []), (2, "upper", [1, 2]), (2, "upper", [])]


@dataclass
class Graph:
    """A random game with few positions, so that many lines meet. Any of three players may move next."""

    edges: list
    seats: list
    at: int = 0

    @property
    def seat(self):
        return self.seats[self.at]

    def clone(self):
        return replace(self)

    def legal(self):
        return self.edges[self.at]

    def apply(self, move):
        self.at = move

    def key(self):
        return self.at


@given(
    st.recursive(st.integers(-5, 5), lambda trees: st.lists(trees, min_size=1, max_size=4)), st.integers(0, 5)
)
def test_alpha_beta_finds_the_value_of_minimax_on_any_tree(tree, depth):
    assert alpha_beta(Tree(tree), depth, leaf).value == minimax(Tree(tree), depth, leaf).value


def test_it_also_does_where_positions_repeat():
    for seed in range(400):
        rng = random.Random(seed)
        edges = [rng.sample(range(9), rng.choice([0, 2, 3, 3]) if at else 3) for at in range(9)]
        game, values = Graph(edges, rng.choices([0, 0, 1, 2], k=9)), rng.choices(range(20), k=9)
        fast, full = (search(game, 5, lambda at, v=values: v[at.at]) for search in (alpha_beta, minimax))
        assert fast.value == full.value == dict(full.children)[fast.move].value, seed


def test_a_position_that_two_moves_lead_to_is_searched_once():
    game = Graph([[1, 2], [3], [3], [4, 5], [], []], [0, 0, 0, 1, 0, 0])
    (_, first), (_, second) = alpha_beta(game, 3, lambda state: state.at).children
    assert [node.children[0][1].from_table for node in (first, second)] == [False, True]


def test_each_deeper_search_starts_with_the_last_best_move():
    game = Graph([[1, 2], [3], [4], [], []], [0, 1, 1, 0, 0])
    assert [move for move, _ in alpha_beta(game, 2, lambda state: state.at).children] == [2, 1]


@pytest.mark.parametrize(("moves", "depth", "move"), [(1, 0, 0), (2, 1, 1), (5, 1, 1), (6, 2, 0)])
def test_the_deepest_search_that_the_budget_pays_for_gives_the_move(moves, depth, move):
    """Depth 1 costs two moves and likes the 9. Depth 2 costs four more, and sees the trap behind it."""
    budget, values = Budget(moves), {(): 0, (0,): 1, (1,): 9, (0, 0): 1, (1, 0): -9}
    root = alpha_beta(Tree([[0], [0]]), 2, lambda state: values[state.path], budget)
    assert (root.depth, root.move, budget.left >= 0) == (depth, move, True)


@dataclass
class Bait:
    """In a turn a player may take 1 coin or 3. Whoever has taken 3 can then be robbed of 5."""

    coins: tuple = (0, 0)
    taken: tuple = (0, 0)
    seat: int = 0
    moved: bool = False
    risk: float = 0

    def clone(self):
        return replace(self)

    def legal(self):
        return [] if self.moved else [1, 3, 5][: 3 if self.taken[1 - self.seat] == 3 else 2]

    def apply(self, move):
        coins, taken = list(self.coins), list(self.taken)
        coins[self.seat] += move
        coins[1 - self.seat] -= move * (move == 5)
        taken[self.seat] = move
        self.coins, self.taken, self.moved = tuple(coins), tuple(taken), True

    def value(self):
        return self.value_for(self.seat) - self.risk * (self.taken[self.seat] == 3)

    def value_for(self, seat):
        return self.coins[seat] - self.coins[1 - seat]

    def key(self):
        return self.coins, self.taken

    def next_turn(self):
        return replace(self, seat=1 - self.seat, moved=False)

    def judged_by(self, judgement):
        return replace(self, **judgement)


@pytest.mark.parametrize(("depth", "turn", "move", "value"), [(1, "greedy", 3, 3), (2, "careful", 1, -2)])
def test_a_look_at_the_reply_refuses_the_bait(depth, turn, move, value):
    search = Search(method="alphabeta", depth=depth, candidates={"greedy": {}, "careful": {"risk": 9}})
    plan = conclude(search.think(Bait(), Budget(100)))
    assert (plan.tree.move, plan.tree.value) == (turn, value)
    assert [step.chosen.move for step in plan.steps] == [move]


@pytest.mark.parametrize("moves", range(1, 24))
def test_any_budget_gives_a_plan_and_is_kept(moves):
    search = Search(method="alphabeta", depth=8, candidates={"greedy": {}, "careful": {"risk": 9}})
    plan = conclude(search.think(Bait(), budget := Budget(moves)))
    assert budget.spent <= moves and plan.tree.depth >= 1


def test_the_manuals_game_of_nim_is_won():
    manual = (Path(__file__).parents[3] / "docs" / "adversarial-search.md").read_text(encoding="utf-8")
    names = {"__name__": __name__}
    exec(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[-1], names)
    # A player who faces a multiple of four stones loses.
    values = [alpha_beta(names["Nim"](stones), stones, names["evaluate"]).value for stones in range(1, 10)]
    assert values == [1, 1, 1, -1, 1, 1, 1, -1, 1]
