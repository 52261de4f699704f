"""Every key of a brain file makes a difference: each case changes one, and watches what the brain then does."""

import contextlib
import copy
import functools
import json
import tempfile
import typing
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml

from ai.bt import Tree
from ai.bt.definition import COMPOSITES, DECORATORS
from ai.emotion import AffectiveModule, Chronicle, EventGenerator, Temperament
from ai.evolution import genome_of
from ai.fsm import Machine
from ai.goals import Hierarchy
from ai.goap import Planner
from ai.neural import Policy
from ai.neural.agreement import EarlyStop
from ai.neural.training import PPO
from ai.schema import Schema
from ai.utility import Reasoner
from games.app.catalogue import GAMES, load_game
from games.engine.brains.loading import read_brain
from games.engine.brains.registry import all_kinds, yaml_kinds
from games.engine.brains.seating import new_match
from games.engine.errors import InputError
from games.engine.session.requests import build_setup
from games.engine.setup import Request
from games.lab.training.config import TrainingConfig
from games.lab.training.prepare_run import prepare_run
from games.lab.training.run import Training
from games.squad.agents.traits import Effects
from tests.ai.bench import VOCABULARY, Bench
from tests.ai.neural import networks

CASES = {}


def cases(watch, written, changes):
    """`watch(brain)` tells what a brain does. `changes` has each key's place in `written`, and another value."""
    brain = yaml.safe_load(written)

    @functools.cache
    def unchanged():
        conduct = watch(copy.deepcopy(brain))
        assert conduct == watch(copy.deepcopy(brain)), "it must repeat"
        return conduct

    for key, (place, value) in changes.items():
        CASES[key] = (watch, brain, unchanged, place.split(), value)


def keys_in(annotation, seen):
    """Of each schema that a type mentions, at any depth, as `Class.key`."""
    if not (isinstance(annotation, type) and issubclass(annotation, Schema)):
        return {key for part in typing.get_args(annotation) for key in keys_in(part, seen)}
    keys = set()
    if annotation not in seen:
        seen.add(annotation)
        annotation.model_rebuild()
        for name, field in annotation.model_fields.items():
            owner = next(each for each in annotation.__mro__ if name in each.__annotations__)
            prefix = "emotion." if owner.__module__.startswith("ai.emotion") else ""
            keys |= {f"{prefix}{owner.__name__}.{field.alias or name}", *keys_in(field.annotation, seen)}
    return keys


def test_every_key_has_a_case():
    games = [load_game(name) for name in GAMES]
    schemas = [kind.schema_in(game) for game in games for kind in yaml_kinds(game).values()]
    schemas += [*(game.traits_schema for game in games), Effects, *COMPOSITES.values(), *DECORATORS.values()]
    assert {key for schema in schemas for key in keys_in(schema, set())} == set(CASES)


# Brains on a bench, where the senses are random.


def on_bench(read):
    def watch(brain):
        bench, luck = Bench(read(brain, VOCABULARY), 16), np.random.default_rng(0)
        senses = ({name: luck.integers(0, 2, 16) for name in VOCABULARY.senses} for _ in range(30))
        return [(bench.decide(**each).choices.tolist(), bench.thoughts.get("says")) for each in senses]

    return watch


cases(
    on_bench(Machine),
    """
    initial: rest
    any: [{to: alarm, push: true, when: a and b and arrived}]
    states:
      rest:
        transitions: [{stay: true, when: b, do: wave}, {to: go, when: a}]
      go:
        initial: slow
        states: {slow: {do: walk}, fast: {do: run}}
        transitions: [{to: rest, when: b}]
      alarm: {priority: 1, do: throw, transitions: [{pop: true, when: not a}]}
    """,
    {
        "MachineDefinition.initial": ("initial", "go"),
        "MachineDefinition.any": ("any", []),
        "MachineDefinition.states": ("states", {"rest": {}, "alarm": {}}),
        "StateDefinition.do": ("states rest do", "shout"),
        "StateDefinition.enter": ("states rest enter", "shout"),
        "StateDefinition.exit": ("states rest exit", "shout"),
        "StateDefinition.transitions": ("states rest transitions", []),
        "StateDefinition.initial": ("states go initial", "fast"),
        "StateDefinition.states": ("states go states", {"slow": {}}),
        "StateDefinition.latency": ("states go latency", 2),
        "StateDefinition.priority": ("states alarm priority", 0),
        "StateDefinition.credits": ("states go credits", 1),
        "TransitionDefinition.to": ("states go transitions 0 to", "fast"),
        "TransitionDefinition.when": ("states go transitions 0 when", "a"),
        "TransitionDefinition.do": ("states rest transitions 0 do", "shout"),
        "TransitionDefinition.chance": ("states rest transitions 0 chance", 0.5),
        "TransitionDefinition.push": ("any 0 push", False),
        # Each of these two needs the other to take its place.
        "TransitionDefinition.pop": ("states alarm transitions 0", {"stay": True, "when": "not a"}),
        "TransitionDefinition.stay": ("states rest transitions 0", {"pop": True, "when": "b", "do": "wave"}),
    },
)
cases(
    on_bench(Machine),
    "{initial: here, states: {here: {credits: 2, do: walk, transitions: [{to: there, when: a}]}, there: {do: wave}}}",
    {"MachineDefinition.max_active": ("max_active", 1)},
)


def node(text, changes):
    cases(on_bench(Tree), f"{{tree: {text}, subtrees: {{other: wave}}}}", changes)


node(
    "{sequence: [{if: a + 0.00000001 == 1 or b}, {subtree: other}]}",
    {
        "TreeDefinition.tree": ("tree", "walk"),
        "TreeDefinition.subtrees": ("subtrees", {"other": "shout"}),
        "TreeDefinition.numbers": ("numbers", "btcpp"),
    },
)
node("{cooldown: {seconds: 2, do: walk}}", {"Duration.seconds": ("tree cooldown seconds", 4)})
node(
    "{sequence: [{repeat: {times: 2, do: travel}}, wave]}",
    {
        "Count.times": ("tree sequence 0 repeat times", 3),
        "Count.eager": ("tree sequence 0 repeat eager", True),
    },
)
node(
    "{sequence_with_memory: {do: [walk, wave]}}",
    {"Pace.stepwise": ("tree sequence_with_memory stepwise", True)},
)
node("{every: {ticks: 2, do: {sequence: [{if: a}, walk]}}}", {"Period.ticks": ("tree every ticks", 3)})
node("{guard: {if: a, do: walk}}", {"GuardSettings.if": ("tree guard if", "b")})
node("{random: {do: [walk, run]}}", {"RandomSettings.weights": ("tree random weights", [9, 1])})
node(
    "{sequence: [{parallel: {successes: 1, do: [{if: a}, {if: b}, {if: arrived}]}}, wave]}",
    {
        "ParallelSettings.successes": ("tree sequence 0 parallel successes", 2),
        "ParallelSettings.failures": ("tree sequence 0 parallel failures", 1),
    },
)

cases(
    on_bench(Hierarchy),
    """
    top: [{goal: errand, wanted: a}]
    otherwise: idle
    goals:
      errand: {plans: [{steps: [go, greet]}]}
      go: {do: walk, until: arrived}
      greet: {do: wave}
      idle: {}
    """,
    {
        "HierarchyFile.top": ("top", [{"goal": "go", "wanted": "b"}]),
        "HierarchyFile.otherwise": ("otherwise", "greet"),
        "HierarchyFile.goals": ("goals", {"errand": {}, "idle": {}}),
        "TopDefinition.goal": ("top 0 goal", "greet"),
        "TopDefinition.wanted": ("top 0 wanted", "b"),
        "TopDefinition.keep": ("top 0 keep", "b"),
        "TopDefinition.rank": ("top 0 rank", "b"),
        "GoalDefinition.plans": ("goals idle plans", [{"steps": "go"}]),
        "GoalDefinition.do": ("goals go do", "run"),
        "GoalDefinition.until": ("goals go until", "b"),
        "GoalDefinition.needs": ("goals go needs", "b"),
        "GoalDefinition.seconds": ("goals go seconds", 1),
        "GoalDefinition.says": ("goals errand says", "Off I go."),
        "PlanDefinition.when": ("goals errand plans 0 when", "b"),
        "PlanDefinition.steps": ("goals errand plans 0 steps", "greet"),
    },
)
cases(
    on_bench(Reasoner),
    """
    options:
      rest: {do: wave, weight: "0.4"}
      go: {do: walk, considerations: [{input: a + b, from: "0", to: "2"}]}
    """,
    {
        "ReasonerDefinition.options": ("options", {"rest": {}}),
        "ReasonerDefinition.inertia": ("inertia", "0.5"),
        "OptionDefinition.do": ("options go do", "run"),
        "OptionDefinition.when": ("options go when", "arrived"),
        "OptionDefinition.weight": ("options go weight", "0.5"),
        "OptionDefinition.considerations": ("options go considerations", []),
        "OptionDefinition.group": ("options go group", "legs"),
        "ConsiderationDefinition.input": ("options go considerations 0 input", "a"),
        "ConsiderationDefinition.from": ("options go considerations 0 from", "1"),
        "ConsiderationDefinition.to": ("options go considerations 0 to", "4"),
        "ConsiderationDefinition.curve": ("options go considerations 0 curve", "quadratic"),
        "ConsiderationDefinition.floor": ("options go considerations 0 floor", "0.5"),
    },
)
cases(
    on_bench(Planner),
    """
    facts: {done: "false"}
    goals:
      travel: {achieve: [arrived], when: a}
      work: {achieve: [done]}
    actions:
      go: {do: walk, effects: [arrived]}
      chat: {do: shout, effects: [done], cost: "2"}
      toss: {do: throw, preconditions: [b], effects: [done]}
    """,
    {
        "PlannerDefinition.facts": ("facts", {"done": "a"}),
        "PlannerDefinition.goals": ("goals", {"work": {"achieve": "done"}}),
        "PlannerDefinition.actions": ("actions", {"go": {"effects": "done"}}),
        "PlannerDefinition.replan_after": ("replan_after", 0),
        "PlanningGoalDefinition.achieve": ("goals travel achieve", "done"),
        "PlanningGoalDefinition.priority": ("goals work priority", "2"),
        "PlanningGoalDefinition.when": ("goals travel when", "b"),
        "PlanningGoalDefinition.keep": ("goals travel keep", "true"),
        "ActionDefinition.do": ("actions go do", "run"),
        "ActionDefinition.preconditions": ("actions go preconditions", "b"),
        "ActionDefinition.effects": ("actions go effects", "done"),
        "ActionDefinition.cost": ("actions chat cost", "0.5"),
    },
)
cases(
    on_bench(functools.partial(all_kinds()["random"].parse, game=None)),
    "{}",
    {"RandomDefinition.hold": ("hold", 3)},
)


# Brains in a game.


def file_of(game, brain):
    return read_brain(game, json.dumps(brain).encode(), Path("mine.yaml"))


def in_match(name, brains, ticks):
    def watch(brain):
        game = load_game(name)
        match = new_match(
            game, build_setup(game, Request(brains, seed=1), {"mine": file_of(game, brain)}), range(1)
        )
        return [(match.step(wait=True), match.commands.tolist()) for _ in range(ticks)]

    return watch


SEARCHING = in_match("hexwar", ("mine", "balanced"), 12)
cases(
    SEARCHING,
    "{kind: search, method: mcts, budget: 400, breadth: 6}",
    {
        "Search.method": ("method", "beam"),
        "Search.budget": ("budget", 2),
        "Search.breadth": ("breadth", 1),
        "Search.exploration": ("exploration", 100),
        "HexSearch.judgement": ("judgement", {"coins": 50}),
    },
)
cases(
    in_match("hexwar", ("mine", "balanced"), 120),
    "{kind: search, method: alphabeta, budget: 1500, breadth: 6, candidates: {usual: {}, bold: {exposed: 1}}}",
    {"Search.depth": ("depth", 1), "Search.candidates": ("candidates", {"idle": {"coins": 50}})},
)


def as_ally(brain):
    """Where the set-up screen offers it, its goals, and its body after a second in the arena."""
    game = load_game("squad")
    mine = file_of(game, brain)
    match = new_match(game, build_setup(game, Request(("loyal", "mine"), seed=1), {"mine": mine}), range(1))
    match.world.soldiers["energy"][0, 1] = 50
    for _ in range(60):
        match.step()
    frame = match.frame()
    conduct = (frame.senses[1].tolist(), frame.commands[1].tolist(), frame.thoughts[1]["goals"])
    return game.lineups.allows(0, mine.traits), conduct, match.world.soldiers[0, 1].tolist()


GLAD = "traits temperament emotions contento effects"
cases(
    as_ally,
    """
    kind: goals
    like: stoic
    traits:
      temperament:
        like: emotional
        events: {sunshine: {when: "true", goals: {survive: 1}}}
        emotions: {contento: {effects: {}}}
    """,
    {
        "HierarchyFile.like": ("like", "traitor"),
        "Traits.role": ("traits role", "ally"),
        "Traits.temperament": ("traits temperament", None),
        "Inheritance.like": ("traits temperament like", "pessimistic"),
        "Inheritance.without": ("traits temperament without", "sunshine"),
        "emotion.EmotionDefinition.effects": (GLAD, {"speed_factor": 0}),
        **{
            f"Effects.{key}": (f"{GLAD} {key}", value)
            for key, value in {
                "sight_factor": 0.1,
                "speed_factor": 0.5,
                "regain": 20,
                "weak_below": 90,
                "keeps_away": 30,
                "silent": 1,
            }.items()
        },
    },
)


# Temperaments, in a life in which the facts `a`, `b` and `count` change by chance.


def feeling(written):
    temperament, luck = Temperament.read(written), np.random.default_rng(0)
    generator, module = EventGenerator(temperament, ["a", "b", "count"]), AffectiveModule(temperament)
    chronicle, story = Chronicle(module), []
    for second in range(40):
        facts = {"a": second % 8 < 4, "b": luck.random() < 0.4, "count": second // 7}
        for _, event in generator.update(facts, second):
            chronicle.feel(event)
        chronicle.advance(1)
        story.append((module.active(), module.emotions(), module.ranks().tolist(), module.mood()))
    return story


cases(
    feeling,
    """
    order: [live, herd]
    goals:
      live: {}
      herd: {}
      eat: {kind: recurring, links: {live: facilitating}}
    norms: {be_kind: 0.8}
    attitudes: {master: 0.5}
    tallies: {kicks: {events: kick, within: 10}}
    events:
      meal: {when: a, goals: {eat: 0.9}}
      kick: {rises: count, by: master, norms: {be_kind: -0.7}}
      howl: {when: b, goals: {herd: -0.8}, likelihood: 0.5}
      dawn: {when: kicks >= 2, others: {master: 0.5}}
    emotions:
      glad: {type: joy}
      reproach: {learns: 0.3}
      fear: {}
      relief: {}
      happy_for: {}
      liking: {}
    mood: {sway: 0.2}
    memory: {}
    """,
    {
        f"emotion.{key}": change
        for key, change in {
            "Temperament.order": ("order", ["herd", "live"]),
            "Temperament.rank_weights": ("rank_weights", [0.5, 0.2]),
            "Temperament.partial": ("partial", 0.9),
            "Temperament.hysteresis": ("hysteresis", 0.25),
            "Temperament.goals": ("goals", {"live": {}, "herd": {}, "eat": {}}),
            "Temperament.norms": ("norms", {"be_kind": 0.2}),
            "Temperament.attitudes": ("attitudes", {"master": 0.9}),
            "Temperament.tallies": ("tallies", {"kicks": {"events": "meal", "within": 1}}),
            "Temperament.events": ("events", {"kick": {}}),
            "Temperament.emotions": ("emotions", {"joy": {}}),
            "Temperament.mood": ("mood", {}),
            "Temperament.memory": ("memory", {"limit": 0}),
            "GoalDefinition.kind": ("goals eat kind", "active"),
            "GoalDefinition.importance": ("goals eat importance", 0.5),
            "GoalDefinition.recurs": ("goals eat recurs", 30),
            "GoalDefinition.links": ("goals eat links", {"live": "sufficient"}),
            "TallyDefinition.events": ("tallies kicks events", "howl"),
            "TallyDefinition.within": ("tallies kicks within", 2),
            "EventDefinition.when": ("events meal when", "b"),
            "EventDefinition.rises": ("events kick rises", "a"),
            "EventDefinition.after": ("events kick after", 2),
            "EventDefinition.every": ("events meal every", 1),
            "EventDefinition.goals": ("events meal goals", {"eat": 0.2}),
            "EventDefinition.likelihood": ("events dawn likelihood", 0.1),
            "EventDefinition.confirms": ("events meal confirms", "howl"),
            "EventDefinition.disconfirms": ("events meal disconfirms", "howl"),
            "EventDefinition.others": ("events meal others", {"master": 1}),
            "EventDefinition.by": ("events kick by", "self"),
            "EventDefinition.norms": ("events kick norms", {"be_kind": -0.1}),
            "EventDefinition.meets": ("events meal meets", "master"),
            "EventDefinition.inhibits": ("events kick inhibits", {"herd": 3}),
            "EventDefinition.cause": ("events kick cause", "it was kicked"),
            "EmotionDefinition.type": ("emotions glad type", "distress"),
            "EmotionDefinition.threshold": ("emotions glad threshold", 0.9),
            "EmotionDefinition.decay": ("emotions glad decay", 0.5),
            "EmotionDefinition.gain": ("emotions glad gain", 2),
            "EmotionDefinition.learns": ("emotions glad learns", 0.2),
            "EmotionDefinition.order": ("emotions fear order", ["herd", "live"]),
            "EmotionDefinition.inhibits": ("emotions fear inhibits", "herd"),
            "EmotionDefinition.hastens": ("emotions fear hastens", {"glad": 4}),
            "MoodDefinition.baseline": ("mood baseline", 0.5),
            "MoodDefinition.rate": ("mood rate", 0.5),
            "MoodDefinition.sway": ("mood sway", 0),
            "MemoryDefinition.limit": ("memory limit", 0.05),
            "MemoryDefinition.fades": ("memory fades", 0.5),
            "MemoryDefinition.attitude": ("memory attitude", 0.5),
        }.items()
    },
)
cases(
    feeling,
    """
    goals: {live: {}}
    events: {meal: {when: a, goals: {live: 0.9}}, kick: {when: b, goals: {live: -0.3}}}
    emotions: {joy: {}}
    """,
    {"emotion.EmotionDefinition.soothed": ("emotions joy soothed", 1)},
)


def lines_spoken(temperament):
    game = load_game("squad")
    mine = file_of(game, {"kind": "goals", "like": "stoic", "traits": {"temperament": temperament}})
    match = new_match(game, build_setup(game, Request(("loyal", "mine"), seed=1), {"mine": mine}), range(1))
    return [[event.text for event in match.frame().events] for _ in range(40) if match.step()]


cases(
    lines_spoken,
    """
    like: emotional
    events: {joke: {when: "true", goals: {survive: 0.55}}, sneeze: {when: "true", after: 0.3}}
    emotions: {contento: {decay: 1}}
    """,
    {
        "emotion.EventDefinition.says": ("events sneeze says", "Achoo!"),
        "emotion.EventDefinition.says_in": ("events sneeze says_in", {"contento": "Achoo, ha!"}),
        "emotion.EmotionDefinition.says": ("emotions contento says", "Ha!"),
        "emotion.EmotionDefinition.says_after": ("emotions contento says_after", "Anyway."),
    },
)


# Networks: how they play, how they learn, and how a run is arranged.


def playing(written):
    policy = Policy(networks.fresh(**written), networks.VOCABULARY)
    decision = Bench(policy, 16).decide(a=np.arange(16), b=1)
    controls = {name: settings.tolist() for name, settings in decision.controls.items()}
    return decision.choices.tolist(), controls, [output["name"] for output in policy.outline()["outputs"]]


cases(
    playing,
    "{outputs: [{skills: [walk, run]}, {control: tiller}], network_settings: {hidden_units: 8}}",
    {
        "Spec.inputs": ("inputs", ["b"]),
        "Spec.outputs": ("outputs", "skills"),
        "Spec.network_settings": ("network_settings", {}),
        "Layers.hidden_units": ("network_settings hidden_units", 4),
        "Layers.num_layers": ("network_settings num_layers", 3),
        "Network.memory": ("network_settings memory", {}),
        "Network.deterministic": ("network_settings deterministic", False),
        "Output.name": ("outputs 0 name", "gait"),
        "Output.skills": ("outputs 0 skills", ["wave", "shout"]),
        "Output.needs": ("outputs 0 needs", {"walk": "arrived", "run": "arrived"}),
        "Output.control": ("outputs 1 control", "horn"),
        "Output.from": ("outputs 1 from", 0),
        "Output.to": ("outputs 1 to", 0),
        "Output.values": ("outputs 1 values", 4),
    },
)


def errand(bench, luck):
    return [
        0,
        *np.cumsum([bench.decide(a=luck.normal(size=bench.agents)).choices[0] for _ in range(6)], axis=0),
    ]


def learning(written):
    """The actor's last layer after two updates."""
    torch.manual_seed(0)
    torch.set_num_threads(1)
    trainer = PPO(networks.fresh(**written))
    for update in range(2):
        trainer.learn(networks.practise(errand, trainer.model, update, agents=4)[0], update / 2)
    return trainer.model.weights["actor.output.weight"].tolist()


CURIOSITY = "reward_signals curiosity"
cases(
    learning,
    """
    network_settings: {hidden_units: 4, memory: {memory_size: 4, sequence_length: 2}}
    hyperparameters: {learning_rate: 0.05, batch_size: 24}
    reward_signals: {extrinsic: {}, curiosity: {network_settings: {hidden_units: 4}}}
    """,
    {
        "Spec.hyperparameters": ("hyperparameters", {}),
        "Spec.reward_signals": ("reward_signals", {}),
        "Memory.memory_size": ("network_settings memory memory_size", 6),
        "Memory.sequence_length": ("network_settings memory sequence_length", 3),
        "Hyperparameters.learning_rate": ("hyperparameters learning_rate", 0.01),
        "Hyperparameters.learning_rate_schedule": ("hyperparameters learning_rate_schedule", "constant"),
        "Hyperparameters.batch_size": ("hyperparameters batch_size", 12),
        "Hyperparameters.num_epoch": ("hyperparameters num_epoch", 1),
        "Hyperparameters.epsilon": ("hyperparameters epsilon", 0.001),
        "Hyperparameters.beta": ("hyperparameters beta", 1),
        "Hyperparameters.lambd": ("hyperparameters lambd", 0.1),
        "RewardSignals.extrinsic": ("reward_signals extrinsic", {"strength": 0}),
        "RewardSignals.curiosity": (CURIOSITY, None),
        "Extrinsic.strength": ("reward_signals extrinsic strength", 0.1),
        "Extrinsic.gamma": ("reward_signals extrinsic gamma", 0.1),
        "Curiosity.strength": (f"{CURIOSITY} strength", 2),
        "Curiosity.gamma": (f"{CURIOSITY} gamma", 0.1),
        "Curiosity.learning_rate": (f"{CURIOSITY} learning_rate", 0.5),
        "Curiosity.network_settings": (f"{CURIOSITY} network_settings", {"hidden_units": 2}),
    },
)


def stopping(written):
    """Whether imitation is due to stop, as a score of 0.85 fails to rise."""
    stop = EarlyStop(networks.spec(**written))
    return [stop.note(0.85, steps) or stop.due for steps in range(0, 200, 5)]


cases(
    stopping,
    "{checkpoint_interval: 10, imitation: {patience: 3}}",
    {
        "Spec.checkpoint_interval": ("checkpoint_interval", 20),
        "Spec.imitation": ("imitation", {}),
        "Imitation.floor": ("imitation floor", 0.9),
        "Imitation.patience": ("imitation patience", 5),
    },
)


def training(written):
    """What `train --imitate` makes of a spec for one batch, and whether it agrees to do so again."""
    game, story = load_game("tanks"), []
    with tempfile.TemporaryDirectory() as scratch, contextlib.suppress(InputError):
        path, folder = Path(scratch, "spec.yaml"), Path(scratch, "run")
        path.write_text(json.dumps({"kind": "neural"} | written))
        course = TrainingConfig(
            teacher="classic", spec=str(path), seed=1, steps=10_000, jobs=1, rules="blitz"
        )
        enrolment = prepare_run(game, course, folder)
        with contextlib.closing(Training(enrolment).run()) as rows:
            story += [next(rows)["steps"], enrolment.plan.method, enrolment.plan.matchups[0].setup.rules]
        story.append(bool(prepare_run(game, course, folder).resumed))
    return story


cases(
    training,
    """
    network_settings: {hidden_units: [2]}
    hyperparameters: {buffer_size: 10, num_epoch: 1}
    reward_signals: {extrinsic: {}}
    imitation: {}
    """,
    {
        "Spec.train": ("train", False),
        "Spec.resume": ("resume", True),
        "Imitation.method": ("imitation method", "reward"),
        "Extrinsic.table": ("reward_signals extrinsic table", {"shot": -0.5}),
        "Hyperparameters.buffer_size": ("hyperparameters buffer_size", 10_000),
    },
)


def without_torch(written):
    """The numbers that a short run of Q-learning or evolution ends with."""
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "spec.yaml")
        path.write_text(json.dumps(written))
        steps = 6000 if written["kind"] == "qtable" else 1  # a table needs several batches
        config = TrainingConfig(1, opponents=("bt",), spec=str(path), steps=steps, jobs=1, rules="blitz")
        list((training := Training(prepare_run(load_game("tanks"), config, Path(scratch, "run")))).run())
    return (training.model.values if written["kind"] == "qtable" else genome_of(training.model)).tolist()


cases(
    without_torch,
    "{kind: qtable, inputs: {distance: 20}, actions: [chase, lead+fire], buffer_size: 500, exploration: {}}",
    {
        "TableSpec.inputs": ("inputs", {"distance": 10}),
        "TableSpec.actions": ("actions", ["dodge", "lead+fire"]),
        "TableSpec.decision_period": ("decision_period", 3),
        "TableSpec.method": ("method", "sarsa"),
        "TableSpec.learning_rate": ("learning_rate", 0.9),
        "TableSpec.gamma": ("gamma", 0.5),
        "TableSpec.lambd": ("lambd", 0.9),
        "TableSpec.exploration": ("exploration", {"from": 1, "to": 1}),
        "TableSpec.buffer_size": ("buffer_size", 3000),
        "TableSpec.num_epoch": ("num_epoch", 3),
        "TableSpec.rewards": ("rewards", {"shot": -0.5}),
        "Exploration.from": ("exploration from", 0),
        "Exploration.to": ("exploration to", 1),
    },
)
cases(
    without_torch,
    "{kind: neural, network_settings: {hidden_units: [2]}, evolution: {population: 8, mutation: 1}}",
    {
        "Spec.evolution": ("evolution", {"population": 2}),
        "Spec.decision_period": ("decision_period", 5),
        "EvolutionSettings.population": ("evolution population", 4),
        "EvolutionSettings.rounds": ("evolution rounds", 1),
        "EvolutionSettings.mutation": ("evolution mutation", 0.5),
        "EvolutionSettings.survivors": ("evolution survivors", 0.5),
    },
)


@pytest.mark.parametrize("key", CASES)
def test_changing_it_makes_a_difference(key):
    watch, brain, unchanged, (*way, last), value = CASES[key]
    assert last == key.rpartition(".")[2] or last.isdigit()
    part = changed = copy.deepcopy(brain)
    for step in way:
        part = part[int(step) if step.isdigit() else step]
    part[int(last) if last.isdigit() else last] = value
    assert watch(changed) != unchanged()
