"""It has no frontier. It improves the plan for every state until nothing changes, as Bellman and Ford do."""

from typing import NamedTuple

from mindfield import draw

GAME = "tanks"


class Action(NamedTuple):
    name: str
    needs: frozenset
    adds: frozenset
    removes: frozenset
    cost: float


def can_do(action, state):
    return not any(fact not in state for fact in action.needs)


def result(action, state):
    facts = set(state)
    facts.update(action.adds)
    return frozenset(fact for fact in facts if fact not in action.removes)


def price(steps):
    return sum(step.cost for step in steps)


def plan(state, goal, actions):
    plans, changed = {state: ()}, True
    while changed:
        changed = False
        for here, steps in list(plans.items()):
            for action in [each for each in reversed(actions) if can_do(each, here)]:
                there = result(action, here)
                if there not in plans or price(steps) + action.cost < price(plans[there]):
                    plans[there], changed = (*steps, action), True
    found = [list(steps) for here, steps in plans.items() if goal.issubset(here)]
    return min(reversed(found), key=price, default=None)


# The rest is given. It turns the tank's senses into facts, asks for a plan, and does the plan's first action.


def define(name, needs, adds, removes, cost):
    return Action(name, *(frozenset(facts.split()) for facts in (needs, adds, removes)), cost)


SKILLS = {  # each action (name, needs, adds, removes, cost), and the skills that carry it out
    define("shoot wildly", "", "hit", "loaded", 20): ["stop", "aim", "fire"],
    define("approach", "", "near", "", 3): ["chase", "lead"],
    define("reload", "near", "loaded", "", 2): ["circle", "lead"],
    define("line up", "near loaded", "lined_up", "", 1): ["circle", "lead"],
    define("fire", "lined_up loaded", "hit", "loaded lined_up", 1): ["circle", "lead", "fire"],
    define("dodge", "", "safe", "lined_up", 2): ["dodge", "lead"],
    define("dodge and fire", "lined_up loaded", "safe hit", "loaded lined_up", 1.5): [
        "dodge",
        "lead",
        "fire",
    ],
    define("fetch the kit", "kit_near", "healthy", "near kit_near", 4): ["fetch_kit", "lead"],
}
GOALS = ["safe", "healthy", "hit"]  # the most important comes first


def facts_from(senses):
    facts = {
        "safe": senses.incoming_damage <= 1,
        "healthy": senses.health > 50,
        "kit_near": senses.kit_distance < 20,
        "near": senses.visible and senses.distance < 20,
        "loaded": senses.reloaded,
        "lined_up": senses.lead_clear and senses.lead_error < 8 and 3 < senses.lead_distance < 24,
    }
    return frozenset(fact for fact, is_true in facts.items() if is_true)


def first_plan(state):
    """The most important goal that is not true yet and has a plan, and that plan."""
    for goal in GOALS:
        if steps := plan(state, frozenset([goal]), list(SKILLS)):
            return goal, steps
    return "nothing", []


def control(view, memory):
    state = facts_from(view.senses)
    if sorted(state) != memory.get("facts"):  # the world has changed, so it plans again
        goal, steps = first_plan(state)
        names = " > ".join(step.name for step in steps)
        memory.update(facts=sorted(state), plan=names, skills=SKILLS[steps[0]] if steps else [])
        memory["why"] = f"its goal is `{goal}`, and its plan is: {names or 'none'}"
    draw.text((view.me.x, view.me.y + 3), memory["plan"])
    return memory["skills"]
