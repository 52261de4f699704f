"""GAIA's `<FSM_Machine>`."""

import itertools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from ai.arrays import Json
from ai.fsm.definition import MAX_STATES
from ai.messages import N_
from ai.schema import unknown
from games.engine.files import formats
from games.engine.xml_import.elements import Element, read_xml
from games.engine.xml_import.translation import At, Translation

CLASSIC, INERTIAL, STACK, CONCURRENT = "CLASSIC", "INERTIAL", "STACK_BASED", "CONCURRENT_STATES"
MAX_NESTING = 20

_ACTIONS = {"do": "S_Action", "enter": "S_inAction", "exit": "S_outAction"}
_VARIANT_FIELDS = {"S_Latency": INERTIAL, "S_Priority": STACK, "S_Credits": CONCURRENT}


def translate(root: Element, translation: Translation) -> Json:
    return _Machine(root, translation, [translation.path], itertools.count(), "").definition()


class _Machine:
    """One file. `files` leads from the main one to this one, and `tally` counts the states of them all.

    `home` is the path of the state that holds this machine.
    """

    def __init__(
        self, root: Element, translation: Translation, files: list[Path], tally: Iterator[int], home: str
    ) -> None:
        self.translation, self.files, self.tally, self.home = translation, files, tally, home
        self.root = root
        self.heading = (
            root.allow("FSMtype", "FSMid", "Fsm").find("FSMtype").allow(attributes=["Probabilistic"])
        )
        self.variant = self.heading.choice(self.heading.required(), CLASSIC, INERTIAL, STACK, CONCURRENT)
        self.probabilistic = self.heading.flag("Probabilistic")
        self.body = root.find("Fsm").allow(
            "Callback", "States", "Transitions", "MaxConcurrent", attributes=["MaxConcurrent"]
        )
        self.states: dict[str, Element] = {}
        for state in self.body.find("States").allow("State").children:
            state.allow("S_Name", *_ACTIONS.values(), "S_Fsm", *_VARIANT_FIELDS, attributes=["Initial"])
            name = state.find("S_Name").required().lower()
            if name in self.states:
                raise state.error(
                    N_(
                        "a second state {name!r} (the first is on line {line})",
                        name=name,
                        line=self.states[name].line,
                    )
                )
            if next(tally) >= MAX_STATES:
                raise state.error(
                    N_("a machine may have at most {limit} states, submachines included", limit=MAX_STATES)
                )
            self.states[name] = state
        self.ways: dict[str, list[Element]] = {name: [] for name in self.states}
        for way in self.body.find("Transitions").allow("Transition").children:
            way.allow("T_Name", "T_Origin", "T_Destination", "T_Action", "Events", "Probability")
            self.ways[self._state_named(way.find("T_Origin"))].append(way)

    def definition(self, way_back: str | None = None) -> Json:
        """In a submachine, `way_back` is the state to go to when no transition matches."""
        initial = [name for name, state in self.states.items() if state.flag("Initial")]
        if not initial or (len(initial) > 1 and self.variant != CONCURRENT):
            raise self.body.find("States").error(
                N_('one state needs Initial="YES", and {count} have it', count=len(initial))
            )
        states = {name: At(state, self._state(name, way_back)) for name, state in self.states.items()}
        definition: Json = {"initial": initial if len(initial) > 1 else initial[0], "states": states}
        attribute, element = self.body.attributes.get("maxconcurrent"), self.body.find("MaxConcurrent")
        if attribute and element.value:
            raise element.error(
                N_("in <{tag}>: the attribute {tag2!r} is given twice", tag=self.body.tag, tag2=element.tag)
            )
        most = attribute or element.value
        if self.variant == CONCURRENT and most:
            definition["max_active"] = At(self.body, self.body.whole(most, least=1))
        elif most not in (None, "0", "1"):
            tag, variant = "MaxConcurrent", CONCURRENT
            self._warn(self.body, f"<{tag}> does nothing unless <FSMtype> is {variant}")
        self.root.refuse_unread()
        return definition

    def _state(self, name: str, way_back: str | None) -> Json:
        element = self.states[name]
        state: Json = {key: self.translation.skills(element.find(tag)) for key, tag in _ACTIONS.items()}
        state |= self._variant_settings(element)
        ways = self.ways[name]
        state["transitions"] = [At(way, step) for way in ways for step in self._transitions(way, name)]
        events = [event for way in ways for event in way.find("Events").children]
        no_match = f"not ({self._any_of(events)})" if events else "true"
        if self.variant == STACK and self._priority(name) > min(map(self._priority, self.states)):
            state["transitions"].append({"pop": True, "when": no_match})
        if way_back:
            state["transitions"].append({"to": self._address(way_back, name), "when": no_match})
        if element.find("S_Fsm").value:
            state = self._with_submachine(name, state, element.find("S_Fsm"))
        return {key: value for key, value in state.items() if value != []}

    def _variant_settings(self, state: Element) -> Json:
        for tag, variant in _VARIANT_FIELDS.items():
            if variant != self.variant and state.find(tag).value not in (None, "0"):
                self._warn(state.find(tag), f"<{tag}> does nothing unless <FSMtype> is {variant}")
        latency, priority, credits = map(state.find, _VARIANT_FIELDS)
        if self.variant == INERTIAL and latency.value:
            return {"latency": latency.number() / 1000}
        if self.variant == STACK:
            return {"priority": priority.whole(priority.value or "0")}
        if self.variant == CONCURRENT and credits.value and credits.whole():
            if state.flag("Initial"):
                return {"credits": At(credits, credits.whole())}
            self._warn(credits, 'only a state with Initial="YES" starts with credits; these are left out')
        return {}

    def _transitions(self, way: Element, origin: str) -> Iterator[Json]:
        """One, or two if only some of its events push."""
        target, events = (
            self._state_named(way.find("T_Destination")),
            way.find("Events").allow("Event").children,
        )
        if not events:
            raise way.error(N_("a transition needs at least one <Event>"))
        common: Json = {}
        if skills := self.translation.skills(way.find("T_Action")):
            common["do"] = skills
        probability = way.find("Probability")
        if probability.value and self.probabilistic:
            common["chance"] = probability.number(most=100) / 100
        elif probability.value not in (None, "100"):
            self._warn(probability, '<Probability> does nothing unless <FSMtype> has Probabilistic="YES"')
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
        """A state with a submachine gives the whole path, since a state inside it may have the same name."""
        return f"{self.home}/{target}" if self.states[origin].find("S_Fsm").value else target

    def _with_submachine(self, name: str, state: Json, reference: Element) -> Json:
        """GAIA gives a state its own action and transitions back only once its submachine is left."""
        path = self._locate(reference)
        if any(path.samefile(outer) for outer in self.files):
            loop = " > ".join(file.name for file in [*self.files, path])
            raise reference.error(N_("this submachine includes itself: {loop}", loop=loop))
        if len(self.files) == MAX_NESTING:
            raise reference.error(N_("submachines may be nested at most {limit} deep", limit=MAX_NESTING))
        root = read_xml(formats.read(path), str(path))
        if not root.named("FSM_Machine"):
            raise root.error(N_("a submachine is an <FSM_Machine>, not <{tag}>", tag=root.tag))
        inner = _Machine(root, self.translation, [*self.files, path], self.tally, f"{self.home}/{name}")
        if inner.variant == CONCURRENT:
            raise inner.heading.error(
                N_("a {concurrent} machine is not supported as a submachine", concurrent=CONCURRENT)
            )
        self.translation.includes.append(path)
        alone = f"{name} alone"
        nested = inner.definition(way_back=alone)
        nested["states"][alone] = {key: value for key in ("do", "transitions") if (value := state.pop(key))}
        return state | nested

    def _locate(self, reference: Element) -> Path:
        """GAIA's paths start at a Unity project's folder, which may be above this file or nowhere."""
        written, folder = PureWindowsPath(reference.required()), self.files[-1].parent
        parts = written.parts[bool(written.anchor) :]
        places = [above.joinpath(*parts) for above in (folder, *folder.absolute().parents)]
        for path in (*places, folder / written.name):
            if os.path.isfile(path):
                return path
        raise reference.error(
            N_("there is no submachine {value!r}; put it beside this file", value=reference.value)
        )

    def _any_of(self, events: Sequence[Element]) -> str:
        names = [event.find("ID") for event in events]
        return " or ".join(dict.fromkeys(self.translation.condition(name, name.required()) for name in names))

    def _is_stackable(self, event: Element) -> bool:
        sort = event.allow("ID", "Type").find("Type")
        return sort.choice(sort.value or "BASIC", "BASIC", "STACKABLE") == "STACKABLE"

    def _priority(self, name: str) -> int:
        priority = self.states[name].find("S_Priority")
        return priority.whole(priority.value or "0")

    def _state_named(self, element: Element) -> str:
        if element.required().lower() not in self.states:
            known = (state.find("S_Name").required() for state in self.states.values())
            raise element.error(unknown("state", element.required(), known))
        return element.required().lower()

    def _warn(self, element: Element, text: str) -> None:
        self.translation.warnings.append(element.remark(text))
