"""The checks of `qlearning`."""

import itertools
import math
import random
from collections import Counter

import numpy as np

from ai.tabular import value_iteration
from mindfield.checks import Mistake

ACTIONS = ["left", "right", "wait"]
DRAWS = 4000  # of `choose`. A share then has a standard deviation of at most 0.008.
TOLERANCE = (
    0.05  # six such deviations, which a right answer exceeds less than once in a hundred million times
)
EPISODES, MOST_STEPS = 500, 10_000


def table_after(code, q, *step):
    """Runs in the answer's process."""
    code.update(q, *step)
    return q


def check_update(answer, rng, done):
    while True:
        q = {state: dict(zip(ACTIONS, rng.sample(range(-9, 10), 3), strict=True)) for state in "AB"}
        action, reward = rng.choice(ACTIONS), rng.choice((-4, -2, 3, 5))
        alpha, gamma = rng.choice((0.1, 0.2, 0.25)), rng.choice((0.5, 0.8, 0.9))
        right, wrong = updates(q, action, reward, done, alpha, gamma)
        results = sorted([right, *wrong.values()])
        if all(high - low > 0.001 for low, high in itertools.pairwise(results)):  # each mistake shows
            break
    call = f"update(q, 'A', {action!r}, reward={reward}, next_state='B', {done=}, {alpha=}, {gamma=})"
    answer.describe(f"q['A'] = {q['A']}\nq['B'] = {q['B']}\n{call}")
    after = answer.run(table_after, q, "A", action, reward, "B", done, alpha, gamma)
    yours = after["A"][action]
    if after != q | {"A": q["A"] | {action: yours}}:
        raise Mistake(f"Only q['A'][{action!r}] may change: the value of the action that was taken.")
    if not math.isclose(yours, right, abs_tol=1e-6):
        named = (hint for hint, value in wrong.items() if math.isclose(yours, value, abs_tol=1e-6))
        hint = next(
            named, "Work out the target first. Then move the old value `alpha` of the way towards it."
        )
        raise Mistake(hint, yours=f"q['A'][{action!r}] = {yours:g}", right=f"q['A'][{action!r}] = {right:g}")


def updates(q, action, reward, done, alpha, gamma):
    """The right new value, and what each usual mistake would give."""
    old, best = q["A"][action], max(q["B"].values())

    def towards(target, share=alpha):
        return float(np.interp(share, (0, 1), (old, target)))

    target = reward if done else reward + gamma * best
    wrong = {
        "The value did not change. Store the new value in q[state][action].": old,
        "It jumps all the way to the target. Move only the share `alpha` of the way there.": target,
        "The learning rate is the wrong way round. The target gets the weight `alpha`, and the old value "
        "keeps the rest.": towards(target, 1 - alpha),
        "It adds a share of the target. Add a share of the difference between the target and the old "
        "value.": old + alpha * target,
    }
    if done:
        return towards(target), wrong | {
            "When `done` is True, no reward can follow, so the target is just the reward. Yours adds the next "
            "state's value: it bootstraps past the end.": towards(reward + gamma * best)
        }
    return towards(target), wrong | {
        "It only stores the reward. Move the old value towards a target, as the lesson shows.": reward,
        "The target is only the reward. Add what can follow in the next state.": towards(reward),
        "The discount is missing. Multiply the next state's value by `gamma`.": towards(reward + best),
        "The discount is on the reward too. Only what comes later is discounted.": towards(
            gamma * (reward + best)
        ),
        "The target uses the value of one particular action in the next state, as SARSA does. Q-learning uses the "
        "highest value there.": towards(reward + gamma * q["B"][action]),
        "The target uses the highest value of the old state. Use the next state's.": towards(
            reward + gamma * max(q["A"].values())
        ),
    }


def one_update(answer, rng):
    check_update(answer, rng, done=False)


def last_step(answer, rng):
    check_update(answer, rng, done=True)


def choices(code, q, epsilon):
    """Runs in the answer's process."""
    return [code.choose(q, "A", epsilon) for _ in range(DRAWS)]


def exploring(answer, rng):
    values = rng.sample(range(-9, rng.choice((0, 10))), 3)
    q = {"A": dict(zip(ACTIONS, values, strict=True))}
    best = ACTIONS[values.index(max(values))]
    for epsilon in (0, rng.choice((0.3, 0.4, 0.7, 0.8))):
        answer.describe(f"q['A'] = {q['A']}\nchoose(q, 'A', {epsilon=}), called {DRAWS:,} times")
        chosen = answer.run(choices, q, epsilon)
        if strange := [each for each in chosen if each not in ACTIONS]:
            raise Mistake("Return an action, which is a key of q[state].", yours=repr(strange[0]))
        counts = Counter(chosen)
        yours = {action: counts[action] / DRAWS for action in ACTIONS}
        right = {action: epsilon / 3 + (1 - epsilon) * (action == best) for action in ACTIONS}
        if any(abs(yours[action] - right[action]) > (TOLERANCE if epsilon else 0) for action in ACTIONS):
            hint = exploring_hint(yours, best, epsilon)
            raise Mistake(hint, yours=percentages(yours), right=f"about {percentages(right)}")


def exploring_hint(shares, best, epsilon):
    if epsilon == 0 and max(shares.values()) < 1:
        return "With epsilon = 0 it must never explore. Is the comparison with epsilon the wrong way round?"
    if epsilon == 0:
        return (
            "With epsilon = 0, return the action that has the highest value, even if that is negative. "
            "`max(row)` compares the actions' names, so give it `key=row.get`."
        )
    if shares[best] == 1:
        return "It never explores. With the chance `epsilon`, it must return a random action."
    if abs(shares[best] - (1 - epsilon)) < TOLERANCE:
        return "When it explores, it leaves out the best action. Choose among all the actions."
    return (
        "Draw one random number to decide whether to explore. When it does, every action is equally likely."
    )


def percentages(shares):
    return ", ".join(f"{action} {share:.0%}" for action, share in shares.items())


class Corridor:
    """The states are places in a row. To step off either end gives that end's reward, and ends the episode."""

    def __init__(self, length, ends):
        self.states, self.actions = list(range(length)), ["left", "right"]
        self._ends, self._state, self._episodes = ends, None, []

    def reset(self):
        self._state = random.choice(self.states)
        self._episodes.append([])
        return self._state

    def step(self, action):
        if self._state is None:
            raise RuntimeError("no episode is running; call world.reset() first, and again after `done`")
        if action not in self.actions:
            raise ValueError(f"{action!r} is not one of world.actions")
        if len(self._episodes[-1]) > MOST_STEPS:
            raise RuntimeError("this episode never ends; does it explore, and does it go on from next_state?")
        self._episodes[-1].append((self._state, action))
        state, reward, done = self._outcome(self._state, action)
        self._state = None if done else state
        return state, reward, done

    def _outcome(self, state, action):
        reached = state + (1 if action == "right" else -1)
        return (reached, -1, False) if reached in self.states else (state, self._ends[action], True)


def learnt_in(code, world, *settings):
    """Runs in the answer's process. It returns the table, and the steps of each episode."""
    return code.learn(world, EPISODES, *settings), world._episodes


def small_world(answer, rng):
    rewards = rng.sample([rng.randint(-20, -10), rng.randint(10, 20)], 2)
    world = Corridor(rng.choice((3, 4)), dict(zip(("left", "right"), rewards, strict=True)))
    alpha, gamma, epsilon = 0.6, rng.choice((0.8, 0.9)), 0.7
    answer.describe(
        f"learn(world, episodes={EPISODES}, {alpha=}, {gamma=}, {epsilon=})\n"
        f"The states {world.states} lie in a row, and a step gives -1. A step off the left end gives {rewards[0]},\n"
        f"and a step off the right end gives {rewards[1]}. Both end the episode."
    )
    q, episodes = answer.run(learnt_in, world, alpha, gamma, epsilon)
    if not isinstance(q, dict):
        raise Mistake("Return the table at the end of `learn`.", yours=q)
    yours = np.array([[q[state][action] for action in world.actions] for state in world.states], float)
    right = exact_table(world, gamma)
    if np.allclose(yours, right, atol=0.05):
        return
    tried = Counter(step for episode in episodes for step in episode)
    if len(episodes) < EPISODES:
        hint = f"It played {len(episodes)} of the {EPISODES} episodes. "
        hint += "Each starts with world.reset(), and `return` comes after the last."
    elif not any(episodes[1:]):
        hint = "Only the first episode took any steps. Set `done` to False again at the start of each."
    elif (yours == yours[0]).all() and yours.any():
        hint = "Every state has the same values. Do they share one dict? Make a new one for each state."
    elif max(map(len, episodes)) <= 1:
        hint = "Each episode stops after one step. Go on until `done` is True."
    elif len(tried) < yours.size or min(tried.values()) < 5:
        hint = (
            "It hardly tries some actions. Choose with `epsilon`, and go on from next_state after each step."
        )
    elif not np.allclose(yours[[0, -1], [0, 1]], rewards, atol=0.05):
        hint = (
            "A step off an end should be worth just its reward. Update after every step, also the last, and pass "
            "`done` on. Check too that `state` becomes `next_state` after the update."
        )
    elif (yours < right + 0.05).all():
        hint = (
            "The values are too low. Use your `update`, with `alpha` and `gamma` in the right order. Or does the "
            "target use the action that is really taken next? That is SARSA, which counts the cost of exploring."
        )
    else:
        hint = "Call `update` after every step, with `alpha` and `gamma` in the right order."
    raise Mistake(hint, yours=rows(yours), right=rows(right))


def exact_table(world, gamma):
    chances = np.zeros((len(world.states), 2, len(world.states)))
    rewards = np.zeros((len(world.states), 2))
    for state, (column, action) in itertools.product(world.states, enumerate(world.actions)):
        reached, rewards[state, column], done = world._outcome(state, action)
        chances[state, column, reached] = not done
    return value_iteration(chances, rewards, gamma)


def rows(table):
    return "\n".join(
        f"{state}: left {left:6.2f}, right {right:6.2f}" for state, (left, right) in enumerate(table)
    )
