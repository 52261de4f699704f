"""Imports GAIA's `<FSM_Machine>`, a state machine that may include others from their own files."""

import itertools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from ai.arrays import Json
from ai.fsm.definition import MAX_STATES
from ai.messages import N_
from ai.schema import unknown
from games.engine.files import formats
from games.engine.xml_import.bindings import ImportContext
from games.engine.xml_import.elements import Element, Located, read_xml

CLASSIC, INERTIAL, STACK, CONCURRENT = "CLASSIC", "INERTIAL", "STACK_BASED", "CONCURRENT_STATES"
MAX_NESTING = 20

_ACTIONS = {"do": "S_Action", "enter": "S_inAction", "exit": "S_outAction"}
_VARIANT_FIELDS = {"S_Latency": INERTIAL, "S_Priority": STACK, "S_Credits": CONCURRENT}

_WRONG_VARIANT = N_("<{tag}> does nothing unless <FSMtype> is {variant}")
_NO_CREDITS = N_('only a state with Initial="YES" starts with credits; these are left out')
_NOT_PROBABILISTIC = N_('<Probability> does nothing unless <FSMtype> has Probabilistic="YES"')


def convert(root: Element, context: ImportContext) -> Json:
    return _Machine(root, context, [context.path], itertools.count(), "").definition()


class _Machine:
    """The machine in one file.

    `files` leads from the main file to this one, and `counter` counts the states in all files.
    `prefix` is the path of the state that holds this machine.
    """

    def __init__(
        self, root: Element, context: ImportContext, files: list[Path], counter: Iterator[int], prefix: str
    ) -> None:
        self.context, self.files, self.counter, self.prefix = context, files, counter, prefix
        self.root = root.allow("FSMtype", "FSMid", "Fsm")
        self.header = root.find("FSMtype").allow(attributes=["Probabilistic"])
        self.variant = self.header.choice(self.header.required(), CLASSIC, INERTIAL, STACK, CONCURRENT)
        self.probabilistic = self.header.flag("Probabilistic")
        self.body = root.find("Fsm")
        self.body.allow("Callback", "States", "Transitions", "MaxConcurrent", attributes=["MaxConcurrent"])
        self.states: dict[str, Element] = {}
        for state in self.body.find("States").allow("State").children:
            state.allow("S_Name", *_ACTIONS.values(), "S_Fsm", *_VARIANT_FIELDS, attributes=["Initial"])
            name = state.find("S_Name").required().lower()
            if first := self.states.get(name):
                raise state.error(
                    "a second state {name!r} (the first is on line {line})", name=name, line=first.line
                )
            if next(counter) >= MAX_STATES:
                raise state.error(
                    "a machine may have at most {limit} states, submachines included", limit=MAX_STATES
                )
            self.states[name] = state
        self.outgoing: dict[str, list[Element]] = {name: [] for name in self.states}
        for edge in self.body.find("Transitions").allow("Transition").children:
            edge.allow("T_Name", "T_Origin", "T_Destination", "T_Action", "Events", "Probability")
            self.outgoing[self._state_named(edge.find("T_Origin"))].append(edge)

    def definition(self, exit_state: str | None = None) -> Json:
        """In a submachine, `exit_state` is the state to go to when no transition matches."""
        initial = [name for name, state in self.states.items() if state.flag("Initial")]
        if not initial or (len(initial) > 1 and self.variant != CONCURRENT):
            raise self.body.find("States").error(
                'one state needs Initial="YES", and {count} have it', count=len(initial)
            )
        states = {name: Located(state, self._state(name, exit_state)) for name, state in self.states.items()}
        definition: Json = {"initial": initial if len(initial) > 1 else initial[0], "states": states}
        attribute, element = self.body.attributes.get("maxconcurrent"), self.body.find("MaxConcurrent")
        if attribute and element.value:
            raise element.error(
                "in <{tag}>: the attribute {name!r} is given twice", tag=self.body.tag, name=element.tag
            )
        limit = attribute or element.value
        if self.variant == CONCURRENT and limit:
            definition["max_active"] = Located(self.body, self.body.whole(limit, low=1))
        elif limit not in (None, "0", "1"):
            self.context.warn(self.body, _WRONG_VARIANT.format(tag="MaxConcurrent", variant=CONCURRENT))
        self.root.refuse_unread()
        return definition

    def _state(self, name: str, exit_state: str | None) -> Json:
        element = self.states[name]
        state: Json = {key: self.context.skills(element.find(tag)) for key, tag in _ACTIONS.items()}
        state |= self._variant_settings(name)
        edges = self.outgoing[name]
        state["transitions"] = [
            Located(edge, each) for edge in edges for each in self._transitions(edge, name)
        ]
        events = [event for edge in edges for event in edge.find("Events").children]
        no_match = f"not ({self._any_of(events)})" if events else "true"
        if self.variant == STACK and self._priority(name) > min(map(self._priority, self.states)):
            state["transitions"].append({"pop": True, "when": no_match})
        if exit_state:
            state["transitions"].append({"to": self._address(exit_state, name), "when": no_match})
        if element.find("S_Fsm").value:
            state = self._with_submachine(name, state, element.find("S_Fsm"))
        return {key: value for key, value in state.items() if value != []}

    def _variant_settings(self, name: str) -> Json:
        state = self.states[name]
        for tag, variant in _VARIANT_FIELDS.items():
            if variant != self.variant and state.find(tag).value not in (None, "0"):
                self.context.warn(state.find(tag), _WRONG_VARIANT.format(tag=tag, variant=variant))
        latency, credits = state.find("S_Latency"), state.find("S_Credits")
        if self.variant == INERTIAL and latency.value:
            return {"latency": latency.number() / 1000}
        if self.variant == STACK:
            return {"priority": self._priority(name)}
        if self.variant == CONCURRENT and credits.value and credits.whole():
            if state.flag("Initial"):
                return {"credits": Located(credits, credits.whole())}
            self.context.warn(credits, _NO_CREDITS)
        return {}

    def _transitions(self, edge: Element, origin: str) -> Iterator[Json]:
        """Yields one transition of ours, or two if only some of the events push a state on the stack."""
        target = self._state_named(edge.find("T_Destination"))
        events = edge.find("Events").allow("Event").children
        if not events:
            raise edge.error("a transition needs at least one <Event>")
        common: Json = {}
        if skills := self.context.skills(edge.find("T_Action")):
            common["do"] = skills
        probability = edge.find("Probability")
        if probability.value and self.probabilistic:
            common["chance"] = probability.number(high=100) / 100
        elif probability.value not in (None, "100"):
            self.context.warn(probability, _NOT_PROBABILISTIC)
        outranks = self.variant == STACK and self._priority(target) > self._priority(origin)
        pushing = [event for event in events if self._is_stackable(event) and outranks]
        plain = [event for event in events if event not in pushing]
        if pushing:
            yield {"to": self._address(target, origin), "when": self._any_of(pushing), "push": True} | common
        if plain:
            # GAIA's transition to the same state does not leave it.
            where: Json = {"stay": True} if target == origin else {"to": self._address(target, origin)}
            yield where | {"when": self._any_of(plain)} | common

    def _address(self, target: str, origin: str) -> str:
        """From a state with a submachine, this is the whole path, as a state inside may share the name."""
        return f"{self.prefix}/{target}" if self.states[origin].find("S_Fsm").value else target

    def _with_submachine(self, name: str, state: Json, reference: Element) -> Json:
        """In GAIA, a state's own action and transitions apply only after its submachine has been left."""
        path = self._locate(reference)
        if any(path.samefile(outer) for outer in self.files):
            loop = " > ".join(file.name for file in [*self.files, path])
            raise reference.error("this submachine includes itself: {loop}", loop=loop)
        if len(self.files) == MAX_NESTING:
            raise reference.error("submachines may be nested at most {limit} deep", limit=MAX_NESTING)
        root = read_xml(formats.read(path), str(path))
        if not root.named("FSM_Machine"):
            raise root.error("a submachine is an <FSM_Machine>, not <{tag}>", tag=root.tag)
        inner = _Machine(root, self.context, [*self.files, path], self.counter, f"{self.prefix}/{name}")
        if inner.variant == CONCURRENT:
            raise inner.header.error("a CONCURRENT_STATES machine is not supported as a submachine")
        self.context.includes.append(path)
        alone = f"{name} alone"
        nested = inner.definition(exit_state=alone)
        nested["states"][alone] = {key: value for key in ("do", "transitions") if (value := state.pop(key))}
        return state | nested

    def _locate(self, reference: Element) -> Path:
        """GAIA's paths start at a Unity project's folder, which may be above this file or nowhere."""
        name = reference.required()
        written, folder = PureWindowsPath(name), self.files[-1].parent
        parts = written.parts[bool(written.anchor) :]
        places = [above.joinpath(*parts) for above in (folder, *folder.absolute().parents)]
        for path in (*places, folder / written.name):
            if os.path.isfile(path):
                return path
        raise reference.error("there is no submachine {name!r}; put it beside this file", name=name)

    def _any_of(self, events: Sequence[Element]) -> str:
        names = [event.find("ID") for event in events]
        return " or ".join(dict.fromkeys(self.context.condition(name, name.required()) for name in names))

    def _is_stackable(self, event: Element) -> bool:
        kind = event.allow("ID", "Type").find("Type")
        return kind.choice(kind.value or "BASIC", "BASIC", "STACKABLE") == "STACKABLE"

    def _priority(self, name: str) -> int:
        priority = self.states[name].find("S_Priority")
        return priority.whole(priority.value or "0")

    def _state_named(self, element: Element) -> str:
        if element.required().lower() not in self.states:
            known = (state.find("S_Name").required() for state in self.states.values())
            raise element.error(unknown(N_("state"), element.required(), known))
        return element.required().lower()
